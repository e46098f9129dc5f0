import { msg } from '@pallu/messages';
import { dayOf } from '@pallu/rules';
import { unique } from '../../../../platform/collections';
import type { CellReader, Row, Table } from '../../../../platform/sheets';
import { htmlToText, splitLinks, splitList, splitTags } from '../cells/text';
import {
  categoryNamer,
  categoryParents,
  groupRows,
  isBlank,
  optionNameFields,
  optionValueFields,
  OVERSELLING_IGNORED,
  pictureFields,
  quoted,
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
import { weightsOf } from '../weights';

/* eslint-disable pallu/words -- as other programs spell them */
export const WOOCOMMERCE_HEADINGS = {
  id: ['ID'],
  type: ['Type'],
  sku: ['SKU'],
  name: ['Name'],
  published: ['Published'],
  featured: ['Is featured?'],
  visibility: ['Visibility in catalog'],
  summary: ['Short description'],
  description: ['Description'],
  saleStarts: ['Date sale price starts'],
  saleEnds: ['Date sale price ends'],
  inStock: ['In stock?'],
  stock: ['Stock'],
  backorders: ['Backorders allowed?'],
  salePrice: ['Sale price'],
  price: ['Regular price'],
  categories: ['Categories'],
  images: ['Images'],
  parent: ['Parent'],
  tags: ['Tags'],
  weight: ['Weight'],
  cost: ['Cost of goods', 'Meta: _wc_cog_cost'],
  barcode: ['GTIN, UPC, EAN, or ISBN'],
  seoTitle: ['Meta: _yoast_wpseo_title', 'Meta: rank_math_title'],
  seoDescription: ['Meta: _yoast_wpseo_metadesc', 'Meta: rank_math_description'],
};
/* eslint-enable pallu/words */

interface Source {
  cell: CellReader<keyof typeof WOOCOMMERCE_HEADINGS>;
  attributes: CellReader<'name' | 'value'>[];
  today: string;
  /** It names the unit. */
  weightHeading: string | undefined;
  nameCategory: (path: string) => string;
}

const MAX_COLLECTIONS = 20;

function isOfType(row: Row, type: string, { cell }: Pick<Source, 'cell'>): boolean {
  return splitList(cell(row, 'type')?.toLowerCase() ?? '').includes(type);
}

/** The days that a date may mean: a spreadsheet may have rewritten it as 01/02/2026. */
function possibleDays(date: string): string[] {
  const parts = /^(\d{1,4})[-/.](\d\d?)[-/.](\d{1,4})(?!\d)/.exec(date)?.slice(1) ?? [];
  const [a = '', b = '', c = ''] = parts.map((part) => part.padStart(2, '0'));
  const days = a.length === 4 ? [`${a}-${b}-${c}`] : [`${c}-${b}-${a}`, `${c}-${a}-${b}`];
  return days.filter((day) => /^\d{4}-(?:0[1-9]|1[0-2])-[0-3]\d$/.test(day));
}

function isPromotionOn(row: Row, { cell, today }: Source, warn: Warn): boolean {
  function holds(date: string | undefined, test: (day: string) => boolean): boolean {
    if (!date) return true;
    const [answer, ...otherAnswers] = unique(possibleDays(date).map(test));
    if (answer === undefined || otherAnswers.length > 0) {
      throw new Refusal(
        row,
        msg('The sale date {date} is not clear. Write it as year-month-day.', {
          date: quoted(date),
        }),
      );
    }
    warn(row, msg("A sale's dates are not kept: the price is the one that holds today."));
    return answer;
  }
  return (
    holds(cell(row, 'saleStarts'), (day) => day <= today) &&
    holds(cell(row, 'saleEnds'), (day) => day >= today)
  );
}

function stockOf(row: Row, { cell }: Source, warn: Warn): ListedVariant['stock'] {
  const [stock, inStock] = [cell(row, 'stock'), cell(row, 'inStock')];
  if (/^(?:1|notify)$/i.test(cell(row, 'backorders') ?? '')) warn(row, OVERSELLING_IGNORED);
  if (stock && !isBlank(stock) && stock !== 'parent') return readStock(row, stock, warn);
  // eslint-disable-next-line pallu/words -- a heading
  if (inStock === 'backorder' || (inStock && !readFlag(row, inStock, 'In stock?'))) return 0;
  if (stock === undefined) return undefined;
  warn(
    row,
    msg('WooCommerce did not count this stock, so it is not counted and never sells out.'),
    'guess',
  );
  return null;
}

function offerOf(row: Row, source: Source, warn: Warn): ListedVariant {
  const { cell } = source;
  const sale = readOptionalPrice(row, cell(row, 'salePrice'), warn, 'sale');
  const salePrice = sale && isPromotionOn(row, source, warn) ? sale : undefined;
  const regular =
    salePrice && !cell(row, 'price') ? salePrice : readPrice(row, cell(row, 'price'), warn);
  const price = salePrice ?? regular;
  return {
    row,
    id: cell(row, 'id') || undefined,
    title: '',
    cost: readCost(row, cell(row, 'cost'), warn),
    barcode: readBarcode(row, cell(row, 'barcode'), warn),
    sku: cell(row, 'sku'),
    price,
    listPrice: regular > price ? regular : null,
  };
}

function variationOffers(parent: Row, rows: Row[], source: Source, warn: Warn): ListedVariant[] {
  const { cell, attributes } = source;
  if (rows.length === 0)
    throw new Refusal(
      parent,
      msg('This variable product has no variations in the file, and so no price.'),
    );
  const parentStock = isBlank(cell(parent, 'stock') ?? '')
    ? undefined
    : stockOf(parent, source, warn);
  const sharing = rows.filter((row) => /^(?:parent)?$/.test(cell(row, 'stock') ?? ''));

  return rows.map((row) => {
    const named = attributes.filter((attribute) => attribute(row, 'name'));
    const values = named.flatMap((attribute) => splitList(attribute(row, 'value') ?? ''));
    if (values.length < named.length)
      warn(row, msg('An option that was open to any value is not offered as a choice.'));
    const offer = {
      ...offerOf(row, source, warn),
      ...optionValueFields(
        values.length > 0
          ? values
          : // eslint-disable-next-line pallu/words -- the product's own text, which later files must match
            [cell(row, 'sku') || `Option ${cell(row, 'id') ?? row.number}`],
      ),
    };
    if (/^(?:0|-1|2)$/.test(cell(row, 'published') ?? '') && cell(parent, 'published') === '1') {
      warn(row, msg('A variation that was switched off came in with no stock.'));
      return { ...offer, stock: 0 };
    }
    if (typeof parentStock !== 'number' || !sharing.includes(row))
      return { ...offer, stock: stockOf(row, source, warn) };
    warn(
      row,
      msg('Variations shared one count, which was divided among them. Check the stock of each.'),
      'guess',
    );
    return {
      ...offer,
      stock: Math.ceil(Math.max(0, parentStock - sharing.indexOf(row)) / sharing.length),
    };
  });
}

/** WordPress shows a description's line breaks, and exports them as a backslash and an n. */
function wordsOf(html: string): string {
  const withBreaks = html.replace(/(?<!\\)\\n/g, '\n').replaceAll('\\\\n', '\\n');
  const blockEdge = /(<\/?(?:br|p|ul|ol|li|div|h\d|table|tr|td)\b[^<>]*>)\n+/gi;
  return htmlToText(withBreaks.replace(blockEdge, '$1').replaceAll('\n', '<br>'));
}

/** A text such as "%%title%% | %%sitename%%" means something only to its plugin. */
function withoutTemplates(text: string | undefined): string | undefined {
  return text && /%\w+%/.test(text) ? undefined : text;
}

function statusOf(row: Row, { cell }: Source): Listing['fields']['status'] {
  const published = cell(row, 'published');
  if (published === undefined) return undefined;
  // The others are private, a draft, or waiting for review.
  const isPublished = /^(?:|1|1\.0+|true|yes)$/i.test(published);
  return isPublished && cell(row, 'visibility')?.toLowerCase() !== 'hidden' ? 'live' : 'draft';
}

function readProduct(rows: Group, source: Source, warn: Warn): Listing {
  const { cell, attributes } = source;
  const variations = rows.filter((row) => isOfType(row, 'variation', source));
  const [head, twin] = rows.filter((row) => !variations.includes(row));
  if (!head)
    throw new Refusal(
      rows[0],
      msg("This variation's parent, {parent}, is not in the file.", {
        parent: quoted(cell(rows[0], 'parent') ?? ''),
      }),
    );
  if (twin)
    throw new Refusal(twin, msg('Row {number} has the same ID or SKU.', { number: head.number }));
  if (isOfType(head, 'grouped', source))
    throw new Refusal(
      head,
      msg('A grouped product is only a list of other products, so it is not imported.'),
    );
  if (isOfType(head, 'external', source))
    throw new Refusal(
      head,
      msg('An external product is sold on another site, so it is not imported.'),
    );

  const offers =
    variations.length > 0 || isOfType(head, 'variable', source)
      ? variationOffers(head, variations, source, warn)
      : [{ ...offerOf(head, source, warn), stock: stockOf(head, source, warn) }];
  const [images, featured, name] = [
    cell(head, 'images'),
    cell(head, 'featured'),
    cell(head, 'name'),
  ];
  const gallery = splitLinks(images ?? '');
  for (const row of variations) {
    if (splitLinks(cell(row, 'images') ?? '').some((link) => !gallery.includes(link)))
      warn(row, VARIANT_PICTURES_IGNORED);
  }
  const [category, ...collections] = splitList(cell(head, 'categories') ?? '')
    .map((path) => source.nameCategory(htmlToText(path)))
    .filter(Boolean);
  if (collections.length > MAX_COLLECTIONS)
    warn(
      head,
      msg('Only the first {most} categories of a product were kept.', {
        most: MAX_COLLECTIONS + 1,
      }),
    );
  const texts = [cell(head, 'summary'), cell(head, 'description')].filter(
    (text) => text !== undefined,
  );
  const tags = splitTags(htmlToText(cell(head, 'tags') ?? ''));
  const weights = weightsOf(head, offers, (row) =>
    readWeight(row, cell(row, 'weight'), source.weightHeading, warn),
  );
  const optionNames = variations.flatMap((row) =>
    attributes.flatMap((attribute) => (attribute(row, 'value') && attribute(row, 'name')) || []),
  );
  // eslint-disable-next-line pallu/words -- the product's own text, which later files must match
  if (variations.length > 0 && optionNames.length === 0) optionNames.push('Option');

  return {
    sourceKey: keyOf(head, source),
    offers: weights.offers,
    fields: {
      name: name ? htmlToText(name) : undefined,
      category,
      collections: collections.length > 0 ? collections.slice(0, MAX_COLLECTIONS) : undefined,
      description: texts.length > 0 ? unique(texts.map(wordsOf)).join('\n\n').trim() : undefined,
      status: statusOf(head, source),
      // eslint-disable-next-line pallu/words -- a heading
      featured: featured === undefined ? undefined : readFlag(head, featured, 'Is featured?'),
      ...optionNameFields(unique(optionNames)),
      weight: weights.ofProduct,
      seoTitle: withoutTemplates(cell(head, 'seoTitle'))?.slice(0, 300),
      seoDescription: withoutTemplates(cell(head, 'seoDescription'))?.slice(0, 1000),
      ...(tags.length > 0 && { tags }),
      ...pictureFields(gallery),
    },
  };
}

function keyOf(row: Row, { cell }: Source): string | undefined {
  const [id, sku] = [cell(row, 'id'), cell(row, 'sku')];
  if (id) return `woocommerce:${id}`;
  return sku ? `woocommerce:sku:${sku}` : undefined;
}

export function asWooCommerce(table: Table, now: number): Format | undefined {
  const mapping = table.match(WOOCOMMERCE_HEADINGS);
  if (!mapping.type || !mapping.price || !(mapping.parent ?? mapping.published ?? mapping.inStock))
    return undefined;
  const numbers = table.headings.flatMap(
    (heading) => /^attribute\W*(\d+)\W*name$/i.exec(heading.replaceAll('_', ' '))?.[1] ?? [],
  );
  numbers.sort((left, right) => Number(left) - Number(right));
  const attributes = numbers.map((n) =>
    table.reader(
      table.match({ name: [`Attribute ${n} name`], value: [`Attribute ${n} value(s)`] }),
    ),
  );
  const cell = table.reader(mapping);
  const lists = unique(table.rows.map((row) => cell(row, 'categories') ?? ''));
  const paths = lists.flatMap(splitList).map(htmlToText);
  const nameCategory = categoryNamer(paths);
  const source = {
    cell,
    attributes,
    nameCategory,
    today: dayOf(now),
    weightHeading: mapping.weight,
  };

  // A variation points to its parent by SKU or as id:123, from anywhere in the file.
  const parents = new Map<string, string | undefined>();
  for (const row of table.rows.filter((each) => !isOfType(each, 'variation', source))) {
    parents
      .set(`id:${cell(row, 'id') ?? ''}`, keyOf(row, source))
      .set(cell(row, 'sku') ?? '', keyOf(row, source));
  }
  parents.delete('');
  return {
    name: 'woocommerce',
    categoryParents: categoryParents(paths),
    priceColumns: [mapping.salePrice ?? [], mapping.price].flat(),
    stockColumn: mapping.stock ?? mapping.inStock,
    groups: groupRows(table.rows, (row) =>
      isOfType(row, 'variation', source)
        ? parents.get(cell(row, 'parent') ?? '')
        : keyOf(row, source),
    ),
    read: (rows, warn) => readProduct(rows, source, warn),
  };
}
