import type { Unit } from '@pallu/rules';
import { ShopError } from '../../../../platform/errors';
import { taxClassSchema } from '../../../books/tax';
import { htmlToText, looksLikeHtml, splitLinks, splitList, splitTags } from '../cells/text';
import {
  groupRows,
  isBlank,
  lastOfPath,
  quoted,
  readFlag,
  readOptionalPrice,
  readPrice,
  readQuantity,
  readStock,
  Refusal,
  type Format,
  type Group,
  type Listing,
  type Offer,
  type Warn,
} from '../reading';
import type { Row } from '../sheet/grid';
import type { CellReader, Table } from '../sheet/table';
import type { Mapping, SheetField } from './sheet-fields';
import { readStockMark } from './stock-mark';

type Cell = CellReader<SheetField>;

const DETAILS = ['fabric', 'length', 'width', 'blousePiece', 'care', 'origin'] as const;

const STATUS_WORDS = {
  live: /^(?:live|active|published|available|in stock|yes|true|1)$/i,
  draft: /^(?:draft|inactive|archived|hidden|sold|sold out|out of stock|no|false|0)$/i,
};
const UNIT_WORDS: Record<Unit, RegExp> = {
  piece: /^(?:pieces?|pcs?|nos?|each|sets?)\.?$/i,
  metre: /^(?:metres?|meters?|mtrs?|m)\.?$/i,
};
const TAX_CLASS_WORDS = Object.fromEntries(
  taxClassSchema.options.map((name) => [name, new RegExp(`^${name}$`, 'i')]),
) as Record<(typeof taxClassSchema.options)[number], RegExp>;

function readChoice<Choice extends string>(
  row: Row,
  cell: string | undefined,
  label: string,
  words: Record<Choice, RegExp>,
): Choice | undefined {
  if (!cell) return undefined;
  const choices = Object.keys(words) as Choice[];
  const choice = choices.find((each) => words[each].test(cell));
  if (!choice)
    throw new Refusal(
      row,
      `The ${label} ${quoted(cell)} is not known. Write one of: ${choices.join(', ')}.`,
    );
  return choice;
}

function stockOf(row: Row, cell: Cell, warn: Warn): Pick<Offer, 'stock' | 'exported'> {
  const [stock, mark] = [cell(row, 'stock'), cell(row, 'exportedStock')];
  const exported = mark ? readStockMark(mark) : undefined;
  if (mark && !exported)
    throw new Refusal(
      row,
      'The exportedStock cell has been changed. Edit the stock cell, and leave this one as it was or clear it.',
    );
  if (stock === undefined) return {};
  if (stock) return { stock: readStock(row, stock, warn), exported };
  if (exported?.stock !== null)
    warn(row, 'The stock cell is empty, so this stock is not counted and never sells out.');
  return { stock: null, exported };
}

function offerOf(row: Row, cell: Cell, warn: Warn): Offer {
  const salePrice = readOptionalPrice(row, cell(row, 'salePrice'), warn, 'sale price');
  const usual =
    salePrice && !cell(row, 'price') ? salePrice : readPrice(row, cell(row, 'price'), warn);
  const listPrice = readOptionalPrice(row, cell(row, 'listPrice'), warn, 'list price');
  return {
    row,
    id: cell(row, 'variantId') || undefined,
    title: cell(row, 'variant'),
    sku: cell(row, 'sku'),
    price: salePrice ?? usual,
    listPrice: listPrice ?? (salePrice && usual > salePrice ? usual : listPrice),
    ...stockOf(row, cell, warn),
  };
}

function readProduct(rows: Group, cell: Cell, mapping: Mapping, warn: Warn): Listing {
  const [head] = rows;
  /** A product's own cells are filled on one of its rows, or alike on all. */
  function shared(field: SheetField): string | undefined {
    const [first = head, ...later] = rows.filter((row) => cell(row, field));
    const value = cell(first, field);
    for (const row of later.filter((each) => cell(each, field) !== value)) {
      warn(row, `The rows of one product disagree on its ${field}; the first was used.`);
    }
    return value;
  }
  function optional<Value>(field: SheetField, read: (text: string) => Value): Value | undefined {
    const text = shared(field);
    return text === undefined ? undefined : read(text);
  }
  const length = (field: SheetField): number | undefined =>
    optional(field, (text) => (text ? readQuantity(head, text, field) : undefined));
  const links = (field: SheetField): string[] | undefined =>
    optional(field, (text) => (isBlank(text) ? [] : splitLinks(text)));

  const [name, id, isOwnExport] = [shared('name'), shared('id'), Boolean(mapping.exportedStock)];
  if (!name) throw new Refusal(head, 'The name is missing.');

  const offers = rows.map((row) => offerOf(row, cell, warn));
  // Only in the shop's own export is an empty picture cell one that the seller has cleared.
  const [main, extra] = [links('image'), links('extraImages')].map((list) =>
    isOwnExport || list?.length ? list : undefined,
  );
  const hasOptions = offers.some(({ title }) => title);

  return {
    id: id || undefined,
    sourceKey: id ? `sheet:${id}` : undefined,
    code: shared('code') || undefined,
    addOns: optional('addOns', splitList),
    offers,
    fields: {
      name,
      category: optional('category', isOwnExport ? String : lastOfPath) || undefined,
      slug: shared('slug') || undefined,
      description: optional('description', (text) =>
        !isOwnExport && looksLikeHtml(text) ? htmlToText(text) : text,
      ),
      image: main && (main[0] ?? ''),
      extraImages: main && main.length > 1 ? [...main.slice(1), ...(extra ?? [])] : extra,
      collections: optional('collections', splitList),
      colours: optional('colours', splitList),
      tags: optional('tags', splitTags),
      featured: optional('featured', (text) => readFlag(head, text, 'featured')),
      status: readChoice(head, shared('status'), 'status', STATUS_WORDS),
      unit: readChoice(head, shared('unit'), 'unit', UNIT_WORDS),
      minLength: length('minLength'),
      lengthStep: length('lengthStep'),
      optionName: shared('optionName') ?? (hasOptions ? mapping.variant : undefined),
      taxClass: readChoice(head, shared('taxClass'), 'tax class', TAX_CLASS_WORDS),
      hsn: shared('hsn'),
      details: Object.fromEntries(
        DETAILS.filter((field) => mapping[field]).map((field) => [field, shared(field)]),
      ),
    },
  };
}

/** The shop's own export, or any other sheet with a name and a price. */
export function asSheet(table: Table, mapping: Mapping): Format {
  const absent = Object.values(mapping).find((heading) => !table.headings.includes(heading));
  const lacking = (['name', 'price'] as const).filter((field) => !mapping[field]);
  if (absent !== undefined || lacking.length > 0) {
    const problem =
      absent === undefined
        ? `No ${lacking.join(' or ')} column was found`
        : `There is no column called ${quoted(absent)}`;
    const columns = table.headings.slice(0, 12).map(quoted).join(', ');
    throw new ShopError(
      400,
      'columns_needed',
      `${problem}. The file's columns are ${columns}. Rename them, or say which is which.`,
      {
        columns: table.headings,
        mapping,
      },
    );
  }
  const cell = table.reader(mapping);
  return {
    name: 'sheet',
    groups: groupRows(table.rows, (row) => cell(row, 'id')),
    read: (rows, warn) => readProduct(rows, cell, mapping, warn),
  };
}
