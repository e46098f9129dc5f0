import { swatchOf } from '@pallu/rules';
import { htmlToText, splitTags } from '../cells/text';
import {
  groupRows,
  isBlank,
  lastOfPath,
  OVERSELLING_IGNORED,
  pictureFields,
  readFlag,
  readOptionalPrice,
  readPrice,
  readStock,
  Refusal,
  VARIANT_PICTURES_IGNORED,
  type Format,
  type Group,
  type Listing,
  type Offer,
  type Warn,
} from '../reading';
import type { Row } from '../sheet/grid';
import type { CellReader, Table } from '../sheet/table';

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
  name1: ['Option1 Name'],
  name2: ['Option2 Name'],
  name3: ['Option3 Name'],
  value1: ['Option1 Value'],
  value2: ['Option2 Value'],
  value3: ['Option3 Value'],
  sku: ['Variant SKU', 'SKU'],
  price: ['Variant Price', 'Price'],
  listPrice: ['Variant Compare At Price', 'Compare-at price'],
  quantity: ['Variant Inventory Qty', 'Inventory quantity'],
  tracker: ['Variant Inventory Tracker', 'Inventory tracker'],
  policy: ['Variant Inventory Policy', 'Continue selling when out of stock'],
  image: ['Image Src', 'Product image URL'],
  position: ['Image Position'],
  variantImage: ['Variant Image', 'Variant image URL'],
  colours: ['Color (product.metafields.shopify.color-pattern)'],
  fabric: ['Fabric (product.metafields.shopify.fabric)'],
};

type Cell = CellReader<keyof typeof SHOPIFY_HEADINGS>;

const OPTIONS = [1, 2, 3] as const;

function stockOf(row: Row, cell: Cell, warn: Warn): Offer['stock'] {
  const quantity = cell(row, 'quantity');
  if (cell(row, 'tracker') === '') {
    warn(row, 'Shopify did not track this stock, so it is not counted and never sells out.');
    return null;
  }
  if (/^(?:continue|true)$/i.test(cell(row, 'policy') ?? '')) warn(row, OVERSELLING_IGNORED);
  if (quantity === undefined) return undefined;
  return isBlank(quantity) ? 0 : readStock(row, quantity, warn);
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

function statusOf(row: Row, cell: Cell): Listing['fields']['status'] {
  const [published, status] = [cell(row, 'published'), cell(row, 'status')];
  if (published === undefined && status === undefined) return undefined;
  const isPublished = !published || readFlag(row, published, 'Published');
  return isPublished && (!status || /^active$/i.test(status)) ? 'live' : 'draft';
}

function readProduct(rows: Group, cell: Cell, warn: Warn): Listing {
  const head = rows.find((row) => cell(row, 'title')) ?? rows[0];
  const titleOf = (row: Row): string =>
    OPTIONS.flatMap((n) => cell(row, `value${n}`) || []).join(' / ');
  const variantRows = rows.filter((row) => titleOf(row) || cell(row, 'price') || cell(row, 'sku'));
  if (variantRows.length === 0) throw new Refusal(head, 'The price is missing.');

  const optionName = OPTIONS.flatMap((n) => cell(head, `name${n}`) || []).join(' / ');
  const hasOptions = variantRows.length > 1 || !/^(?:title)?$/i.test(optionName);
  const offers = variantRows.map((row) => ({
    row,
    title: hasOptions ? titleOf(row) : '',
    sku: cell(row, 'sku'),
    price: readPrice(row, cell(row, 'price'), warn),
    listPrice: readOptionalPrice(row, cell(row, 'listPrice'), warn, 'compare-at price'),
    stock: stockOf(row, cell, warn),
  }));

  const gallery = galleryOf(rows, cell);
  for (const row of rows) {
    const own = cell(row, 'variantImage');
    if (own && !gallery.includes(own)) warn(row, VARIANT_PICTURES_IGNORED);
  }
  const [handle, body, type, fabric] = (['handle', 'body', 'type', 'fabric'] as const).map(
    (field) => cell(head, field),
  );
  const fromTaxonomy = lastOfPath(cell(head, 'taxonomy') ?? '');
  const category = type || (/^\d*$/.test(fromTaxonomy) ? undefined : fromTaxonomy);
  if (!type && category)
    warn(head, "With no Type, the category was taken from Shopify's own list.");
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
      status: statusOf(head, cell),
      optionName: hasOptions ? optionName.replace(/^title$/i, 'Option') : '',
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
  return {
    name: 'shopify',
    groups: groupRows(table.rows, (row) => cell(row, 'handle')?.toLowerCase()),
    read: (rows, warn) => readProduct(rows, cell, warn),
  };
}
