import { counted } from '@pallu/rules';
import type { Move, ProductImport } from '@pallu/sdk/admin';

const THINGS: Record<ProductImport['kind'], [one: string, many?: string]> = {
  categories: ['category', 'categories'],
  products: ['product'],
  inventory: ['product’s stock', 'products’ stock'],
  customers: ['customer'],
  orders: ['past order'],
  redirects: ['redirect'],
};

const SOURCES: Record<ProductImport['format'], string> = {
  shopify: 'a Shopify export',
  woocommerce: 'a WooCommerce export',
  wix: 'a Wix export',
  vyapar: 'Vyapar’s items',
  tally: 'Tally’s stock summary',
  meta: 'a Meta catalogue',
  inventory: 'Shopify’s inventory',
  sheet: 'a sheet',
};

export function wordSource({ kind, format }: ProductImport): string {
  const isPlain = format !== 'sheet' && (kind === 'products' || kind === 'inventory');
  return `Read as ${SOURCES[format]}${isPlain ? '' : ` of ${kind}`}.`;
}

export function countThings(kind: ProductImport['kind'], count: number): string {
  return counted(count, ...THINGS[kind]);
}

export function reportsOf({ files }: Move): ProductImport[] {
  return files.flatMap(({ report }) => report ?? []);
}

const ROWS_NAMED = 8;

export function wordRows(rows: number[]): string {
  if (rows.length === 0) return '';
  const rest =
    rows.length > ROWS_NAMED
      ? ` and ${(rows.length - ROWS_NAMED).toLocaleString('en-IN')} more`
      : '';
  return `${rows.length === 1 ? 'Row' : 'Rows'} ${rows.slice(0, ROWS_NAMED).join(', ')}${rest}`;
}
