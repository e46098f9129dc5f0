import { msg, type Phrase, t } from '@pallu/messages';
import type { Move, ProductImport } from '@pallu/sdk/admin';
import { sentences } from '../../../data/words';

const SOURCES: Record<ProductImport['format'], Phrase> = {
  shopify: msg('Read as a Shopify export.'),
  woocommerce: msg('Read as a WooCommerce export.'),
  wix: msg('Read as a Wix export.'),
  vyapar: msg('Read as Vyapar’s items.'),
  tally: msg('Read as Tally’s stock summary.'),
  meta: msg('Read as a Meta catalogue.'),
  inventory: msg('Read as Shopify’s inventory.'),
  sheet: msg('Read as a sheet.'),
};

const CONTENTS: Record<ProductImport['kind'], Phrase> = {
  categories: msg('It lists categories.'),
  products: msg('It lists products.'),
  inventory: msg('It lists stock.'),
  customers: msg('It lists customers.'),
  orders: msg('It lists past orders.'),
  redirects: msg('It lists redirects.'),
};

export function wordSource({ kind, format }: ProductImport): string {
  const isPlain = format !== 'sheet' && (kind === 'products' || kind === 'inventory');
  return sentences(SOURCES[format], !isPlain && CONTENTS[kind]);
}

export function countThings(kind: ProductImport['kind'], count: number): string {
  return {
    categories: t('{count, plural, one {# category} other {# categories}}', { count }),
    products: t('{count, plural, one {# product} other {# products}}', { count }),
    inventory: t('{count, plural, one {# product’s stock} other {# products’ stock}}', { count }),
    customers: t('{count, plural, one {# customer} other {# customers}}', { count }),
    orders: t('{count, plural, one {# past order} other {# past orders}}', { count }),
    redirects: t('{count, plural, one {# redirect} other {# redirects}}', { count }),
  }[kind];
}

export function wordImport(kind: ProductImport['kind'], count: number): string {
  return {
    categories: t('{count, plural, one {Import # category} other {Import # categories}}', {
      count,
    }),
    products: t('{count, plural, one {Import # product} other {Import # products}}', { count }),
    inventory: t(
      '{count, plural, one {Import # product’s stock} other {Import # products’ stock}}',
      { count },
    ),
    customers: t('{count, plural, one {Import # customer} other {Import # customers}}', { count }),
    orders: t('{count, plural, one {Import # past order} other {Import # past orders}}', { count }),
    redirects: t('{count, plural, one {Import # redirect} other {Import # redirects}}', { count }),
  }[kind];
}

export function reportsOf({ files }: Move): ProductImport[] {
  return files.flatMap(({ report }) => report ?? []);
}

const ROWS_NAMED = 8;

export function wordRows(rows: number[]): string {
  if (rows.length === 0) return '';
  const numbers = rows.slice(0, ROWS_NAMED).join(', ');
  const more = rows.length - ROWS_NAMED;
  return more > 0
    ? t('Rows {numbers} and {count} more', { numbers, count: more.toLocaleString('en-IN') })
    : t('{count, plural, one {Row {numbers}} other {Rows {numbers}}}', {
        count: rows.length,
        numbers,
      });
}
