import { OPTION_SEPARATOR, toRupees } from '@pallu/rules';
import { compareText } from '../../../platform/collections';
import type { Cell } from '../../../platform/csv';
import { fromJson, inSteps, type Database } from '../../../platform/db';
import { guard } from '../../../platform/sheets';
import { listAddOns } from '../../catalogue/add-ons';
import { listCategories } from '../../catalogue/categories';
import {
  readCollections,
  readProducts,
  type ProductRecord,
  type VariantRecord,
} from '../../catalogue/products';
import { toPublicUrl } from '../../site/media';
import { escapeOptions, joinList } from './cells/text';
import { writeCellsMark, writeStockMark } from './formats/export-marks';
import { EXPORT_FIELDS, type SheetField } from './formats/sheet-fields';
import { readShelves, type Shelves } from './shelf-count';

/** Few, since every cell is hashed. */
const BATCH = 40;

type Cells = Partial<Record<SheetField, Cell>>;

/** These stand on a product's first row only, so that each is edited in one place. */
function productCells(product: ProductRecord, apiUrl: string): Cells {
  const {
    description,
    optionName,
    status,
    unit,
    minLength,
    lengthStep,
    taxClass,
    hsn,
    code,
    slug,
  } = product;
  const names = fromJson(product.optionNames);
  return {
    ...fromJson(product.details),
    description,
    image: toPublicUrl(product.image, apiUrl),
    extraImages: fromJson(product.extraImages)
      .map((image) => toPublicUrl(image, apiUrl))
      .join(','),
    optionName: names.some((name) => name.includes(OPTION_SEPARATOR))
      ? escapeOptions(names)
      : optionName,
    status,
    featured: product.featured ? 'yes' : 'no',
    colours: joinList(fromJson(product.colours)),
    tags: joinList(fromJson(product.tags)),
    unit,
    minLength: minLength && minLength / 100,
    lengthStep: lengthStep && lengthStep / 100,
    taxClass,
    hsn,
    code,
    slug,
    weight: product.weight,
    seoTitle: product.seoTitle,
    seoDescription: product.seoDescription,
  };
}

function variantCells(
  variant: VariantRecord,
  product: ProductRecord,
  now: number,
  shelves: Shelves,
): Cells {
  const { id, name } = product;
  const stock = shelves(variant, product).expected;
  return {
    id,
    name,
    variantId: variant.id,
    variant: escapeOptions(fromJson(variant.optionValues)),
    sku: variant.sku,
    price: toRupees(variant.price),
    listPrice: variant.listPrice && toRupees(variant.listPrice),
    cost: variant.cost && toRupees(variant.cost),
    barcode: variant.barcode,
    variantWeight: variant.weight,
    stock,
    exportedStock: writeStockMark(stock, now),
  };
}

function toRow(cells: Cells): Cell[] {
  const exportedCells = writeCellsMark((field) => cells[field]?.toString());
  return EXPORT_FIELDS.map((column) => {
    const cell = column === 'exportedCells' ? exportedCells : (cells[column] ?? '');
    return typeof cell === 'string' ? guard(cell) : cell;
  });
}

/** Every product that is not deleted, a row for each variant, at its own price and not a promotion's. */
export async function* exportProducts(db: Database, apiUrl: string): AsyncGenerator<Cell[]> {
  const categories = new Map<string | null, string>(
    (await listCategories(db)).map(({ id, name }) => [id, name]),
  );
  const addOns = (await listAddOns(db)).map(({ name, productIds }) => ({
    name,
    productIds: new Set(fromJson(productIds)),
  }));
  const now = db.clock.now();
  yield EXPORT_FIELDS;

  const ordered = db.selectFrom('products').select('id').orderBy('id');
  for await (const step of inSteps(
    (last?: { id: string }) => ordered.where('id', '>', last?.id ?? ''),
    BATCH,
  )) {
    const ids = step.map(({ id }) => id);
    const products = (await readProducts(db, ids)).filter(({ status }) => status !== 'archived');
    const shelves = await readShelves(db, products, db.clock.now());
    const collections = await readCollections(db, ids);
    for (const product of products.sort((left, right) => compareText(left.id, right.id))) {
      const once = {
        ...productCells(product, apiUrl),
        collections: joinList(
          (collections.get(product.id) ?? []).flatMap((id) => categories.get(id) ?? []),
        ),
        addOns: joinList(
          addOns.filter(({ productIds }) => productIds.has(product.id)).map(({ name }) => name),
        ),
      };
      const category = categories.get(product.categoryId);
      for (const [index, variant] of product.variants.entries()) {
        yield toRow({
          ...(index === 0 && once),
          category,
          ...variantCells(variant, product, now, shelves),
        });
      }
    }
  }
}
