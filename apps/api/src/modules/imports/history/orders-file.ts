import { msg } from '@pallu/messages';
import { toHundredths } from '@pallu/rules';
import { invalid } from '../../../platform/errors';
import { parseRupees, type CellReader, type Row, type Table } from '../../../platform/sheets';
import { groupRows, quoted, readQuantity, Refusal, type Group, type Warn } from '../products';
import { bare, readEmail, readPhone } from './contacts';
import type { PastOrderDetails } from './schemas';

/* eslint-disable pallu/words -- as other programs spell them */
export const ORDER_HEADINGS = {
  number: ['Name'],
  email: ['Email'],
  phone: ['Phone'],
  payment: ['Financial Status'],
  fulfilment: ['Fulfillment Status'],
  currency: ['Currency'],
  total: ['Total'],
  refunded: ['Refunded Amount'],
  createdAt: ['Created at'],
  cancelledAt: ['Cancelled at'],
  quantity: ['Lineitem quantity'],
  item: ['Lineitem name'],
  price: ['Lineitem price'],
  sku: ['Lineitem sku'],
  billingName: ['Billing Name'],
  billingPhone: ['Billing Phone'],
  billingCountry: ['Billing Country'],
  shippingName: ['Shipping Name'],
  shippingPhone: ['Shipping Phone'],
  street: ['Shipping Street'],
  city: ['Shipping City'],
  zip: ['Shipping Zip'],
  country: ['Shipping Country'],
};
/* eslint-enable pallu/words */

type Field = keyof typeof ORDER_HEADINGS;
type Cell = CellReader<Field>;

const MAX_LINES = 1000;
const MAX_AMOUNT = 1e10;
const TIME = /^(\d{4}-\d\d-\d\d)(?:[ T](\d\d?:\d\d)(:\d\d)?(?:\.\d+)?)? ?(Z|UTC|[+-]\d\d:?\d\d)?$/;

export interface ListedOrder {
  /** Two shops may both have had a #1001, but not at one moment. */
  key: string;
  placedAt: number;
  email: string;
  /** The buyer's own, and the parcel's, which may be a friend's. E.164, or empty. */
  phone: string;
  parcelPhone: string;
  details: PastOrderDetails;
}

function readTime(row: Row, cell = ''): number {
  const [, day, minute = '0:00', second = ':00', zone = '+0530'] = TIME.exec(cell) ?? [];
  const offset = zone.replace('UTC', 'Z').replace(/(\d\d):?(\d\d)/, '$1:$2');
  const time = Date.parse(`${day ?? ''}T${minute.padStart(5, '0')}${second}${offset}`);
  if (day && !Number.isNaN(time)) return time;
  throw new Refusal(
    row,
    msg('The date {cell} is not clear. Write it as year-month-day, or export the file again.', {
      cell: quoted(cell),
    }),
  );
}

function readAmount(
  row: Row,
  cell: string | undefined,
  field: 'total' | 'refunded' | 'price',
): number {
  const amount = parseRupees(cell || '0');
  if (amount === undefined || Math.abs(amount) > MAX_AMOUNT)
    throw new Refusal(
      row,
      msg(
        '{field, select, total {The total {cell} cannot be read.} refunded {The refunded amount {cell} cannot be read.} other {The price {cell} cannot be read.}}',
        { field, cell: quoted(cell ?? '') },
      ),
    );
  return toHundredths(amount) / 100;
}

function readOrder(rows: Group, cell: Cell, warn: Warn): ListedOrder {
  const [head, twin] = rows.filter((row) => cell(row, 'total'));
  if (!head)
    throw new Refusal(rows[0], msg("This order's first row, which has its total, is missing."));
  if (twin)
    throw new Refusal(
      twin,
      msg('Row {number} begins an order of the same number.', { number: head.number }),
    );
  if (rows.length > MAX_LINES)
    throw new Refusal(
      head,
      msg('This order has more than {maxLines} rows.', { maxLines: MAX_LINES }),
    );
  const text = (field: Field, row = head): string => bare(cell(row, field)).slice(0, 300);
  const [number, currency] = [text('number'), text('currency').toUpperCase()];
  if (!number) throw new Refusal(head, msg("The order's number is missing."));
  if (!/^[A-Z]{3}$/.test(currency))
    throw new Refusal(
      head,
      msg('The currency {currency} is not a code such as INR.', { currency: quoted(currency) }),
    );
  const placedAt = readTime(head, cell(head, 'createdAt'));
  const email = readEmail(head, cell(head, 'email'), warn);
  const phone = readPhone(
    head,
    [text('phone'), text('billingPhone')],
    text('billingCountry') || text('country'),
    warn,
  );
  const parcelPhone = phone ? '' : readPhone(head, [text('shippingPhone')], text('country'), warn);
  const isKnown = Boolean(email || phone || parcelPhone);
  if (!isKnown)
    warn(head, msg('The order has no phone or email, so it is kept under no customer.'));
  const address = (['street', 'city', 'zip', 'country'] as const).flatMap(
    (field) => text(field) || [],
  );

  return {
    key: `${number} ${placedAt}`,
    placedAt,
    email,
    phone,
    parcelPhone,
    details: {
      number,
      buyer: (text('billingName') || text('shippingName')).slice(0, 120),
      currency,
      total: readAmount(head, cell(head, 'total'), 'total'),
      refunded: readAmount(head, cell(head, 'refunded'), 'refunded'),
      payment: text('payment').toLowerCase(),
      fulfilment: text('fulfilment').toLowerCase(),
      cancelled: text('cancelledAt') !== '',
      // Under no customer, an address could never be found and erased.
      shippedTo: isKnown ? address.join(', ') : '',
      lines: rows.map((row) => ({
        name: text('item', row),
        sku: text('sku', row),
        quantity: readQuantity(row, cell(row, 'quantity') ?? '', 'quantity'),
        price: readAmount(row, cell(row, 'price'), 'price'),
      })),
    },
  };
}

export interface OrdersFile {
  groups: Group[];
  read: (rows: Group, warn: Warn) => ListedOrder;
}

/** Shopify's orders: a row for each line, and the order's own cells on the first. */
export function asOrders(table: Table): OrdersFile | undefined {
  const mapping = table.match(ORDER_HEADINGS);
  if (!mapping.item && !mapping.quantity) return undefined;
  const needed: Field[] = ['number', 'currency', 'total', 'createdAt', 'quantity', 'item', 'price'];
  const lacking = needed.find((field) => !mapping[field]);
  if (lacking)
    throw invalid(
      'file',
      msg('This file of orders has no "{column}" column.', { column: ORDER_HEADINGS[lacking] }),
    );
  const cell = table.reader(mapping);
  return {
    groups: groupRows(table.rows, (row) => cell(row, 'number')),
    read: (rows, warn) => readOrder(rows, cell, warn),
  };
}
