import { msg } from '@pallu/messages';
import { swatchOf } from '@pallu/rules';
import type { CellReader, Row, Table } from '../../../../platform/sheets';
import { htmlToText, splitTags } from '../cells/text';
import {
  categoryNamer,
  groupRows,
  isBlank,
  optionNameFields,
  optionValueFields,
  OVERSELLING_IGNORED,
  pictureFields,
  readBarcode,
  readCost,
  readFlag,
  readOptionalPrice,
  readPrice,
  readStock,
  readWeight,
  Refusal,
  VARIANT_PICTURES_IGNORED,
  type Format,
  type Group,
  type Listing,
  type ListedVariant,
  type Warn,
} from '../reading';
import { OPTION_HEADINGS, optionsIn } from './shopify-options';

/* eslint-disable pallu/words -- as other programs spell them */
/** The older name of each column, then the newer. */
export const SHOPIFY_HEADINGS = {
  handle: ['Handle', 'URL handle'],
  title: ['Title'],
  body: ['Body (HTML)', 'Description'],
  type: ['Type'],
  tags: ['Tags'],
  taxonomy: ['Product Category', 'Google Shopping / Google Product Category'],
  published: ['Published', 'Published on online store'],
  status: ['Status'],
  giftCard: ['Gift Card'],
  ...OPTION_HEADINGS,
  sku: ['Variant SKU', 'SKU'],
  price: ['Variant Price', 'Price'],
  listPrice: ['Variant Compare At Price', 'Compare-at price'],
  quantity: ['Variant Inventory Qty', 'Inventory quantity'],
  tracker: ['Variant Inventory Tracker', 'Inventory tracker'],
  policy: ['Variant Inventory Policy', 'Continue selling when out of stock'],
  grams: ['Variant Grams', 'Weight value (grams)'],
  cost: ['Cost per item'],
  barcode: ['Variant Barcode', 'Barcode'],
  seoTitle: ['SEO Title'],
  seoDescription: ['SEO Description'],
  image: ['Image Src', 'Product image URL'],
  position: ['Image Position'],
  variantImage: ['Variant Image', 'Variant image URL'],
  colours: ['Color (product.metafields.shopify.color-pattern)'],
  fabric: ['Fabric (product.metafields.shopify.fabric)'],
};
/* eslint-enable pallu/words */

type Cell = CellReader<keyof typeof SHOPIFY_HEADINGS>;

export const INVENTORY_WANTED = msg(
  "The file has no quantities, so new products are sold out. Add Shopify's inventory file.",
);

function stockOf(row: Row, cell: Cell, warn: Warn): Pick<ListedVariant, 'stock' | 'ifNew'> {
  const [quantity, tracker] = [cell(row, 'quantity'), cell(row, 'tracker')];
  if (tracker === '') {
    warn(
      row,
      msg('Shopify did not track this stock, so it is not counted and never sells out.'),
      'guess',
    );
    return { stock: null };
  }
  if (/^(?:continue|true)$/i.test(cell(row, 'policy') ?? '')) warn(row, OVERSELLING_IGNORED);
  if (quantity !== undefined)
    return { stock: isBlank(quantity) ? 0 : readStock(row, quantity, warn) };
  if (tracker === undefined) return {};
  warn(row, INVENTORY_WANTED, 'guess');
  return { ifNew: { stock: 0 } };
}

function galleryOf(rows: Row[], cell: Cell): string[] {
  return rows
    .map((row) => ({
      link: cell(row, 'image') ?? '',
      position: Number(cell(row, 'position')) || Number.MAX_SAFE_INTEGER,
    }))
    .filter(({ link }) => link)
    .sort((left, right) => left.position - right.position)
    .map(({ link }) => link);
}

function statusOf(row: Row, cell: Cell, warn: Warn): Listing['fields']['status'] {
  if (/^true$/i.test(cell(row, 'giftCard') ?? '')) {
    warn(
      row,
      msg('This is a gift card, which the shop cannot sell yet, so it is a draft.'),
      'guess',
    );
    return 'draft';
  }
  const [published, status] = [cell(row, 'published'), cell(row, 'status')];
  if (published === undefined && status === undefined) return undefined;
  // eslint-disable-next-line pallu/words -- a heading
  const isPublished = !published || readFlag(row, published, 'Published');
  return isPublished && (!status || /^active$/i.test(status)) ? 'live' : 'draft';
}

function readProduct(
  rows: Group,
  cell: Cell,
  nameCategory: (path: string) => string,
  warn: Warn,
): Listing {
  const head = rows.find((row) => cell(row, 'title')) ?? rows[0];
  const valuesOf = (row: Row): string[] => optionsIn(cell, row, 'value');
  const variantRows = rows.filter(
    (row) => valuesOf(row).length > 0 || cell(row, 'price') || cell(row, 'sku'),
  );
  if (variantRows.length === 0) throw new Refusal(head, msg('The price is missing.'));

  const names = optionsIn(cell, head, 'name');
  const hasOptions = variantRows.length > 1 || !/^(?:title)?$/i.test(names.join());
  const offers = variantRows.map((row) => ({
    row,
    ...optionValueFields(hasOptions ? valuesOf(row) : []),
    sku: cell(row, 'sku'),
    price: readPrice(row, cell(row, 'price'), warn),
    listPrice: readOptionalPrice(row, cell(row, 'listPrice'), warn, 'compareAt'),
    cost: readCost(row, cell(row, 'cost'), warn),
    barcode: readBarcode(row, cell(row, 'barcode'), warn),
    weight: readWeight(row, cell(row, 'grams')?.replace(/\.\d+$/, ''), 'g', warn),
    ...stockOf(row, cell, warn),
  }));

  const gallery = galleryOf(rows, cell);
  for (const row of rows) {
    const own = cell(row, 'variantImage');
    if (own && !gallery.includes(own)) warn(row, VARIANT_PICTURES_IGNORED);
  }
  const [handle, body, type, fabric] = (['handle', 'body', 'type', 'fabric'] as const).map(
    (field) => cell(head, field),
  );
  const fromTaxonomy = nameCategory(cell(head, 'taxonomy') ?? '');
  const category = type || (/^\d*$/.test(fromTaxonomy) ? undefined : fromTaxonomy);
  if (!type && category)
    warn(head, msg("With no Type, the category was taken from Shopify's own list."));
  const colours = (cell(head, 'colours') ?? '')
    .toLowerCase()
    .replace('gray', 'grey')
    .split(/; */)
    .filter(swatchOf);

  const tags = splitTags(cell(head, 'tags') ?? '');
  return {
    sourceKey: handle ? `shopify:${handle.toLowerCase()}` : undefined,
    handle: handle || undefined,
    offers,
    fields: {
      name: cell(head, 'title') || undefined,
      category,
      description: body && htmlToText(body),
      status: statusOf(head, cell, warn),
      ...optionNameFields(
        // eslint-disable-next-line pallu/words -- the product's own text, which later files must match
        hasOptions ? names.map((name) => name.replace(/^title$/i, 'Option')) : [],
      ),
      seoTitle: cell(head, 'seoTitle')?.slice(0, 300),
      seoDescription: cell(head, 'seoDescription')?.slice(0, 1000),
      ...pictureFields(gallery),
      ...(tags.length > 0 && { tags }),
      ...(colours.length > 0 && { colours: colours.slice(0, 8) }),
      ...(fabric && { details: { fabric: fabric.replaceAll(';', ',') } }),
    },
  };
}

export function asShopify(table: Table): Format | undefined {
  const mapping = table.match(SHOPIFY_HEADINGS);
  if (
    !mapping.handle ||
    !(mapping.value1 ?? table.find('Variant Price', 'Published on online store'))
  )
    return undefined;
  const cell = table.reader(mapping);
  const nameCategory = categoryNamer(table.rows.map((row) => cell(row, 'taxonomy') ?? ''));
  return {
    name: 'shopify',
    priceColumns: mapping.price ? [mapping.price] : [],
    stockColumn: mapping.quantity,
    groups: groupRows(table.rows, (row) => cell(row, 'handle')?.toLowerCase()),
    read: (rows, warn) => readProduct(rows, cell, nameCategory, warn),
  };
}
