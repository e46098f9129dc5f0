import { msg, together } from '@pallu/messages';
import type { Unit } from '@pallu/rules';
import { groupBy } from '../../../../platform/collections';
import { ShopError } from '../../../../platform/errors';
import type { CellReader, Row, Table } from '../../../../platform/sheets';
import { taxClassSchema } from '../../../catalogue/tax';
import {
  htmlToText,
  looksLikeHtml,
  splitLinks,
  splitList,
  splitTags,
  unescapeOptions,
} from '../cells/text';
import {
  categoryNamer,
  categoryParents,
  groupRows,
  isBlank,
  optionNameFields,
  quoted,
  readFlag,
  readQuantity,
  readWeight,
  Refusal,
  type Format,
  type Group,
  type Listing,
  type ListedVariant,
  type Warn,
} from '../reading';
import { examplesIn } from '../report';
import { speaksOfMetres } from './column-roles';
import { fieldsAsExported } from './export-marks';
import type { Mapping, SheetField } from './sheet-fields';
import { offerOf, refuseSplitPrice, UNIT_WORDS } from './sheet-offers';

interface Source {
  cell: CellReader<SheetField>;
  mapping: Mapping;
  nameCategory: (path: string) => string;
  /** Marketplaces give each picture a column. */
  morePictures: CellReader<'link'>[];
}

const DETAILS = ['fabric', 'length', 'width', 'blousePiece', 'care', 'origin'] as const;

const STATUS_WORDS = {
  live: /^(?:live|active|published|visible|available|in stock|yes|y|true|1)$/i,
  draft:
    /^(?:draft|inactive|archived|hidden|private|unpublished|staging|sold|sold out|out of stock|no|n|false|0)$/i,
};
const TAX_CLASS_WORDS = Object.fromEntries(
  taxClassSchema.options.map((name) => [name, new RegExp(`^${name}$`, 'i')]),
) as Record<(typeof taxClassSchema.options)[number], RegExp>;

function readChoice<Choice extends string>(
  row: Row,
  cell: string | undefined,
  field: 'status' | 'unit' | 'taxClass',
  words: Record<Choice, RegExp>,
): Choice | undefined {
  if (!cell) return undefined;
  const choices = Object.keys(words) as Choice[];
  const choice = choices.find((each) => words[each].test(cell));
  if (!choice)
    throw new Refusal(
      row,
      together([
        msg(
          '{field, select, status {The status {cell} is not known.} unit {The unit {cell} is not known.} other {The tax class {cell} is not known.}}',
          { field, cell: quoted(cell) },
        ),
        msg('Write one of: {choices}.', { choices }),
      ]),
    );
  return choice;
}

/** Without a unit of its own, a row is sold by the metre if its price or its stock speaks of metres. */
function impliedUnit(row: Row, { cell, mapping }: Source, warn: Warn): Unit | undefined {
  const inMetres =
    [mapping.price, mapping.stock].some((heading) => heading && speaksOfMetres(heading)) ||
    /\d\s*(?:m|mtrs?|metres?|meters?)\.?$/i.test(cell(row, 'stock') ?? '');
  if (inMetres) warn(row, msg('The price and the stock were taken to be by the metre.'), 'guess');
  return inMetres ? 'metre' : undefined;
}

/** The fields that were edited on none of a product's rows. */
function asExported(rows: Group, cell: Source['cell']): SheetField[] {
  const [first = [], ...others] = rows.map((row) => fieldsAsExported((field) => cell(row, field)));
  return first.filter((field) => others.every((fields) => fields.includes(field)));
}

function readProduct(rows: Group, source: Source, warn: Warn): Listing {
  const { cell, mapping } = source;
  const [head] = rows;
  /** A product's own cells are filled on one of its rows, or alike on all. */
  function shared(field: SheetField): string | undefined {
    const [first = head, ...later] = rows.filter((row) => cell(row, field));
    const value = cell(first, field);
    for (const row of later.filter((each) => cell(each, field) !== value)) {
      warn(
        row,
        msg('The rows of one product disagree in the column "{column}". The first was used.', {
          column: mapping[field] ?? field,
        }),
      );
    }
    return value;
  }
  function optional<Value>(field: SheetField, read: (text: string) => Value): Value | undefined {
    const text = shared(field);
    return text === undefined ? undefined : read(text);
  }
  const length = (field: SheetField): number | undefined =>
    optional(field, (text) => (text ? readQuantity(head, text, 'length') : undefined));
  const links = (field: SheetField): string[] | undefined =>
    optional(field, (text) => (isBlank(text) ? [] : splitLinks(text)));

  const [name, id, isOwnExport] = [shared('name'), shared('id'), Boolean(mapping.exportedStock)];
  if (name === '') throw new Refusal(head, msg('The name is missing.'));

  const grams = (row: Row, field: SheetField, text = cell(row, field)): ListedVariant['weight'] =>
    isOwnExport && text === '' ? null : readWeight(row, text, mapping[field], warn);
  // Where variants have no column for it, a row's weight is its variant's.
  const isWeightByRow = !isOwnExport && !mapping.variantWeight;
  const offers = rows.map((row) => ({
    ...offerOf(row, cell, warn),
    weight: grams(row, isWeightByRow ? 'weight' : 'variantWeight'),
  }));
  // Only in the shop's own export is an empty picture cell one that the seller has cleared.
  const more = source.morePictures.flatMap((link) => link(head, 'link') || []);
  const gallery =
    more.length > 0 ? [...(links('extraImages') ?? []), ...more] : links('extraImages');
  const [main, extra] = [links('image'), gallery].map((list) =>
    isOwnExport || list?.length ? list : undefined,
  );
  const optionName =
    shared('optionName') ?? (offers.some(({ title }) => title) ? mapping.variant : undefined);
  const optionNames = unescapeOptions(optionName);

  return {
    id: id || undefined,
    sourceKey: id ? `sheet:${id}` : undefined,
    code: shared('code') || undefined,
    addOns: optional('addOns', splitList),
    offers,
    asExported: asExported(rows, cell),
    ifUnknown: name ? undefined : msg('No product in the shop has this SKU or code.'),
    fields: {
      name,
      category: optional('category', isOwnExport ? String : source.nameCategory) || undefined,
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
      unit: readChoice(head, shared('unit'), 'unit', UNIT_WORDS) ?? impliedUnit(head, source, warn),
      minLength: length('minLength'),
      lengthStep: length('lengthStep'),
      ...(optionNames ? optionNameFields(optionNames) : { optionName }),
      taxClass: readChoice(head, shared('taxClass'), 'taxClass', TAX_CLASS_WORDS),
      hsn: shared('hsn'),
      weight: isWeightByRow ? undefined : grams(head, 'weight', shared('weight')),
      seoTitle: shared('seoTitle'),
      seoDescription: shared('seoDescription'),
      details: Object.fromEntries(
        DETAILS.filter((field) => mapping[field]).map((field) => [field, shared(field)]),
      ),
    },
  };
}

function requireColumns(table: Table, mapping: Mapping): void {
  const absent = Object.values(mapping).find((heading) => !table.headings.includes(heading));
  const lacking = (['name', 'price'] as const).filter((field) => !mapping[field]);
  const { name, id, sku, code, price, stock, availability } = mapping;
  // A list of prices or of stock needs only something to find each product by.
  const isList = (id ?? sku ?? code) && (price ?? (name ? undefined : (stock ?? availability)));
  if (absent === undefined && (lacking.length === 0 || isList)) return;
  const problem =
    absent === undefined
      ? msg(
          '{lacking, select, name {No name column was found.} price {No price column was found.} other {No name or price column was found.}}',
          { lacking: lacking.join() },
        )
      : msg('There is no column called {column}.', { column: quoted(absent) });
  const columns = table.headings.slice(0, 12).map(quoted);
  throw new ShopError(
    400,
    'columns_needed',
    together([
      problem,
      msg("The file's columns are {columns}. Rename them, or say which is which.", { columns }),
    ]),
    { columns: table.headings, examples: examplesIn(table), mapping },
  );
}

/** Reads rows by a mapping, whatever it lacks. The readers of sheet-like sources build on it. */
export function sheetFormat(table: Table, mapping: Mapping, cell = table.reader(mapping)): Format {
  const column = (field: SheetField): string[] => table.rows.map((row) => cell(row, field) ?? '');
  const pictureColumns = table.headings.filter(
    (heading) =>
      /image|photo|picture|angle|look ?shot/i.test(heading) &&
      !Object.values(mapping).includes(heading) &&
      /^https?:/.test(table.sample(heading)[0] ?? ''),
  );
  const source = {
    cell,
    mapping,
    nameCategory: categoryNamer(column('category')),
    morePictures: pictureColumns.map((link) => table.reader({ link })),
  };
  const priceAt = table.headings.indexOf(mapping.price ?? '');
  const groups = groupRows(table.rows, (row) => cell(row, 'group') || cell(row, 'id'));
  const referencesOf = (rows: Group): string[] => [
    ...new Set(rows.flatMap((row) => [cell(row, 'sku') || [], cell(row, 'code') || []].flat())),
  ];
  const uses = groupBy(groups.flatMap(referencesOf), (each) => each.toLowerCase());

  return {
    name: 'sheet',
    groups,
    mapping,
    categoryParents: categoryParents(column('category')),
    priceColumns: [mapping.salePrice ?? [], mapping.price ?? []].flat(),
    stockColumn: mapping.stock ?? mapping.availability,
    read(rows, warn) {
      if (rows[0].cells.length === 1)
        throw new Refusal(
          rows[0],
          msg('This line has one cell only, so it is not a row of the table.'),
        );
      if (priceAt >= 0 && !mapping.exportedStock)
        for (const row of rows) refuseSplitPrice(row, cell, priceAt);
      const listing = readProduct(rows, source, warn);
      const references = referencesOf(rows);
      const own = references.filter((each) => uses.get(each.toLowerCase())?.length === 1);
      if (listing.ifUnknown && !listing.id && own.length === 0 && references.length > 0)
        throw new Refusal(rows[0], msg('Another row has the same SKU or code.'));
      return listing.id ? listing : { ...listing, references: own };
    },
  };
}

/** The shop's own export, a list of prices or stock, or any other sheet with a name and a price. */
export function asSheet(table: Table, mapping: Mapping): Format {
  requireColumns(table, mapping);
  return sheetFormat(table, mapping);
}
