import { msg } from '@pallu/messages';
import { joinOptions } from '@pallu/rules';
import { sum, unique } from '../../../../platform/collections';
import { invalid } from '../../../../platform/errors';
import type { Row, Table } from '../../../../platform/sheets';
import {
  type Format,
  type Group,
  groupRows,
  isBlank,
  type ListedVariant,
  quoted,
  raiseToZero,
  readQuantity,
  Refusal,
  type Warn,
} from '../reading';
import { OPTION_HEADINGS, optionsIn } from './shopify-options';

/* eslint-disable pallu/words -- as other programs spell them */
export const INVENTORY_HEADINGS = {
  handle: ['Handle'],
  title: ['Title'],
  ...OPTION_HEADINGS,
  sku: ['SKU'],
  hsCode: ['HS Code'],
  origin: ['COO'],
  location: ['Location'],
  available: ['Available'],
};
/* eslint-enable pallu/words */

const STOCK_CELL = /^(?:[-−]?\d[\d,. ]*|not stocked)$/i;
const UNKNOWN = msg(
  "This product is not in the shop. Bring Shopify's products file with this one.",
);

function quantityIn(row: Row, cell = ''): number {
  return isBlank(cell) || /^not stocked$/i.test(cell) ? 0 : readQuantity(row, cell, 'stock');
}

/** Has a column for each location, or a row for each. It adds up what is available at the `chosen` ones. */
export function asShopifyInventory(table: Table, chosen?: string[]): Format | undefined {
  const mapping = table.match(INVENTORY_HEADINGS);
  const { handle, value1, location, available, origin, hsCode } = mapping;
  if (!handle || !value1 || !(location ?? origin ?? hsCode) || table.find('Variant Price', 'Price'))
    return undefined;
  if (location && !available)
    throw invalid(
      'file',
      msg('This inventory file has no "Available" column. Export it with all states.'),
    );
  const cell = table.reader(mapping);
  const locations = location
    ? unique(table.rows.map((row) => cell(row, 'location') ?? ''))
    : table
        .unusedHeadings()
        .filter((heading) => table.sample(heading).some((each) => STOCK_CELL.test(each)));
  const counted = locations.filter((name) => chosen?.includes(name) ?? true);
  if (counted.length === 0)
    throw invalid(
      'locations',
      msg('Please choose among {locations}.', { locations: locations.map(quoted) }),
    );
  const columns = location ? [] : counted.map((quantity) => table.reader({ quantity }));

  function availableIn(row: Row): number {
    if (!location) return sum(columns, (column) => quantityIn(row, column(row, 'quantity')));
    return counted.includes(cell(row, 'location') ?? '')
      ? quantityIn(row, cell(row, 'available'))
      : 0;
  }

  function titleOf(row: Row): string {
    return joinOptions(optionsIn(cell, row, 'value')).replace(/^Default Title$/i, '');
  }

  function offerOf(rows: Group, warn: Warn): ListedVariant {
    const [row] = rows;
    // A location that is listed twice must not count twice.
    const places = groupRows(rows, (each) => `at:${cell(each, 'location') ?? ''}`);
    for (const [first, ...repeats] of places) {
      const other = repeats.find((each) => ![0, availableIn(first)].includes(availableIn(each)));
      if (other)
        throw new Refusal(
          other,
          msg('Row {number} gives this stock another figure.', { number: first.number }),
        );
    }
    const stock = sum(places, ([first]) => availableIn(first));
    return { row, title: titleOf(row), stock: raiseToZero(row, stock, warn) };
  }

  return {
    name: 'inventory',
    groups: groupRows(table.rows, (row) => cell(row, 'handle')?.toLowerCase()),
    priceColumns: [],
    stockColumn: available ?? counted.join(' + '),
    locations,
    read: (rows, warn) => ({
      sourceKey: `shopify:${cell(rows[0], 'handle')?.toLowerCase() ?? ''}`,
      ifUnknown: UNKNOWN,
      fields: {},
      offers: groupRows(rows, (row) => `of:${titleOf(row)}`).map((each) => offerOf(each, warn)),
    }),
  };
}
