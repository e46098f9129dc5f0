import { t } from '@pallu/messages';
import type { ProductImport } from '@pallu/sdk/admin';
import type { ImportJobFile } from '../../../data/imports';

function keyOf({ sourceKey, name }: ProductImport['products'][number]): string {
  return JSON.stringify([sourceKey, name]);
}

/** Shows products with the stock that they have once the import job's inventory files are in too. */
export function withInventory(files: ImportJobFile[]): ImportJobFile[] {
  const counted = files.flatMap(({ report }) =>
    report?.kind === 'inventory' ? report.products : [],
  );
  if (counted.length === 0) return files;
  const stocks = new Map(counted.map((product) => [keyOf(product), product.stock]));
  return files.map((file) => {
    if (file.report?.kind !== 'products' || file.report.format !== 'shopify') return file;
    const products = file.report.products.map((product) => ({
      ...product,
      stock: stocks.get(keyOf(product)) ?? product.stock,
    }));
    return { ...file, report: { ...file.report, products, stockColumn: t('The inventory file') } };
  });
}
