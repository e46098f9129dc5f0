import { msg } from '@pallu/messages';
import { toHundredths } from '@pallu/rules';
import { prorate } from '../../../../platform/arithmetic';
import { parseRupees, type CellReader, type Row, type Table } from '../../../../platform/sheets';
import { htmlToText } from '../cells/text';
import {
  groupRows,
  IN_STOCK,
  optionNameFields,
  optionValueFields,
  pictureFields,
  quoted,
  readCost,
  readFlag,
  readPrice,
  readStock,
  readWeight,
  Refusal,
  type Format,
  type Group,
  type Listing,
  type ListedVariant,
  type Warn,
} from '../reading';
import { weightsOf } from '../weights';

export const WIX_HEADINGS = {
  handle: ['handleId'],
  type: ['fieldType'],
  name: ['name'],
  description: ['description'],
  images: ['productImageUrl'],
  collections: ['collection'],
  sku: ['sku'],
  price: ['price'],
  surcharge: ['surcharge'],
  visible: ['visible'],
  discountMode: ['discountMode'],
  discount: ['discountValue'],
  stock: ['inventory'],
  weight: ['weight'],
  cost: ['cost'],
};

interface Source {
  cell: CellReader<keyof typeof WIX_HEADINGS>;
  options: CellReader<'name' | 'value'>[];
}

const MOST_COMBINATIONS = 100;
const MEDIA_URL = 'https://static.wixstatic.com/media/';

function entriesOf(cell = ''): string[] {
  return cell.split(';').flatMap((entry) => entry.trim() || []);
}

function isVisible(row: Row, { cell }: Source): boolean {
  return readFlag(row, cell(row, 'visible') || 'true', 'visible');
}

function figureIn(row: Row, field: 'surcharge' | 'discount', { cell }: Source): number {
  const written = cell(row, field) || '0';
  const figure = parseRupees(written);
  if (figure === undefined)
    throw new Refusal(
      row,
      msg(
        '{field, select, surcharge {The surcharge {cell} cannot be read.} other {The discount {cell} cannot be read.}}',
        { field, cell: quoted(written) },
      ),
    );
  return figure;
}

/** A variant adds its surcharge to the product's price, and the product's discount comes off that. */
function pricesOf(row: Row, head: Row, source: Source, warn: Warn): Partial<ListedVariant> {
  const { cell } = source;
  const full = readPrice(head, cell(head, 'price'), warn) + figureIn(row, 'surcharge', source);
  const [discount, mode = ''] = [figureIn(head, 'discount', source), cell(head, 'discountMode')];
  if (discount !== 0 && !/^(?:amount|percent)$/i.test(mode))
    throw new Refusal(head, msg('The discount mode {mode} is not known.', { mode: quoted(mode) }));
  const off = /percent/i.test(mode) ? (full * discount) / 100 : discount;
  const [price = 0, listPrice] = [full - off, full].map((each) => toHundredths(each) / 100);
  return { price, listPrice: off > 0 ? listPrice : null };
}

function stockOf(row: Row, { cell }: Source, warn: Warn): ListedVariant['stock'] {
  const stock = cell(row, 'stock');
  if (stock === undefined) return undefined;
  if (!IN_STOCK.test(stock)) return readStock(row, stock || '0', warn);
  warn(
    row,
    msg('Wix did not count this stock, so it is not counted and never sells out.'),
    'guess',
  );
  return null;
}

/** A variant's row has one value of each option. A product's has them all, and a colour is "#ffffff:White". */
function combinationsOf(row: Row, { options }: Source): string[][] {
  let chosen: string[][] = [[]];
  for (const option of options) {
    const values = entriesOf(option(row, 'value')).map((value) =>
      value.replace(/^#[\da-f]{3,8}:/i, ''),
    );
    if (chosen.length * values.length > MOST_COMBINATIONS)
      throw new Refusal(
        row,
        msg('Its options make more than {mostCombinations} variants.', {
          mostCombinations: MOST_COMBINATIONS,
        }),
      );
    if (values.length > 0)
      chosen = chosen.flatMap((some) => values.map((value) => [...some, value]));
  }
  return chosen;
}

function readProduct(rows: Group, source: Source, warn: Warn): Listing {
  const { cell, options } = source;
  const variants = rows.filter((row) => /^variant$/i.test(cell(row, 'type') ?? ''));
  const [head, twin] = rows.filter((row) => !variants.includes(row));
  if (!head) throw new Refusal(rows[0], msg("This variant's product is not in the file."));
  if (twin)
    throw new Refusal(twin, msg('Row {number} has the same handleId.', { number: head.number }));
  const offers = (variants.length > 0 ? variants : [head]).flatMap((row) => {
    const combinations = combinationsOf(row, source);
    const stock = row === head || isVisible(row, source) ? stockOf(row, source, warn) : 0;
    // To give each the whole count would sell it several times.
    const shares =
      stock && combinations.length > 1
        ? prorate(
            stock,
            combinations.map(() => 1),
          )
        : undefined;
    if (shares)
      warn(
        row,
        msg('Wix kept one stock for all its options, so it was shared among them. Check each.'),
        'guess',
      );
    return combinations.map((values, at) => ({
      row,
      ...optionValueFields(values),
      sku: combinations.length > 1 ? undefined : cell(row, 'sku'),
      cost: readCost(row, cell(row, 'cost') || cell(head, 'cost'), warn),
      ...pricesOf(row, head, source, warn),
      stock: shares?.[at] ?? stock,
    }));
  });
  const [category, ...collections] = entriesOf(cell(head, 'collections'));
  const [handle, description] = [cell(head, 'handle'), cell(head, 'description')];
  const weights = weightsOf(head, offers, (row) =>
    readWeight(row, cell(row, 'weight'), 'kg', warn),
  );
  return {
    sourceKey: handle ? `wix:${handle}` : undefined,
    offers: weights.offers,
    fields: {
      name: cell(head, 'name') || undefined,
      description: description && htmlToText(description),
      category,
      collections: collections.length > 0 ? collections : undefined,
      status: isVisible(head, source) ? 'live' : 'draft',
      ...optionNameFields(options.flatMap((option) => option(head, 'name') || [])),
      weight: weights.ofProduct,
      ...pictureFields(
        entriesOf(cell(head, 'images')).map((name) =>
          name.includes('/') ? name : MEDIA_URL + name,
        ),
      ),
    },
  };
}

export function asWix(table: Table): Format | undefined {
  const mapping = table.match(WIX_HEADINGS);
  if (!mapping.handle || !mapping.type) return undefined;
  const options = [1, 2, 3, 4, 5, 6].map((n) =>
    table.reader(
      table.match({ name: [`productOptionName${n}`], value: [`productOptionDescription${n}`] }),
    ),
  );
  const source = { cell: table.reader(mapping), options };
  return {
    name: 'wix',
    groups: groupRows(table.rows, (row) => source.cell(row, 'handle')),
    priceColumns: mapping.price ? [mapping.price] : [],
    stockColumn: mapping.stock,
    read: (rows, warn) => readProduct(rows, source, warn),
  };
}
