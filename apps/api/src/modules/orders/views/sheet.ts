import { dayOf, formatQuantity, toRupees } from '@pallu/rules';
import type { Cell } from '../../../platform/csv';
import { doorCashToCome } from '../parcels/cash';
import type { Order, OrderLine } from '../schemas/answers';
import type { OrderRecord } from '../tables';
import { presentOrder } from './present';

function describe({ name, variantTitle, quantity, unit, addOns }: OrderLine): string {
  const extras = [variantTitle, ...addOns.map((addOn) => addOn.name)].filter(Boolean).join(', ');
  return `${name}${extras && ` (${extras})`} × ${formatQuantity(quantity, unit)}`;
}

const COLUMNS: Record<string, (order: Order, record: OrderRecord) => Cell> = {
  Order: (order) => order.number,
  Date: (order) => dayOf(Date.parse(order.createdAt)),
  Channel: (order) => order.channel,
  Status: (order) => (order.mergedInto ? 'merged' : order.status),
  Payment: (order) => order.paymentStatus,
  Method: (order) => order.paymentMethod,
  Name: (order) => order.name,
  Email: (order) => order.email,
  Phone: (order) => order.phone,
  Address: ({ address }) => [address?.line1, address?.line2].filter(Boolean).join(', '),
  City: ({ address }) => address?.city ?? null,
  State: ({ address }) => address?.state ?? null,
  'PIN code': ({ address }) => address?.pincode ?? null,
  Products: (order) => order.products.map(describe).join('; '),
  Subtotal: (order) => order.subtotal,
  Discount: (order) => order.discount,
  Coupon: (order) => order.coupon,
  Shipping: (order) => order.shipping,
  'COD fee': (order) => order.codFee,
  Tax: (order) => order.tax,
  Total: (order) => order.total,
  Paid: (order) => order.paid,
  Refunded: (order) => order.refunded,
  Courier: (order) => order.courier,
  'Tracking number': (order) => order.trackingNumber,
  Balance: (order) => order.balance,
  Country: ({ address }) => address && (address.country ?? 'IN'),
  Business: (order) => order.businessName,
  GSTIN: (order) => order.gstin,
  Recipient: (order) => (order.resale ?? order).name,
  'Recipient phone': (order) => (order.resale ?? order).phone,
  'Amount to collect': (order, record) =>
    order.status === 'pending' ? null : toRupees(doorCashToCome(record)),
};

export const SHEET_HEADER = Object.keys(COLUMNS);

export function sheetRow(record: OrderRecord, apiUrl: string): Cell[] {
  const order = presentOrder(record, apiUrl);
  return Object.values(COLUMNS).map((cell) => cell(order, record));
}
