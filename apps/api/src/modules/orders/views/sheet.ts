import { dayOf, formatQuantity } from '@pallu/rules';
import type { Cell } from '../../../platform/csv';
import type { Order, OrderLine } from '../schemas/answers';

function describe({ name, variantTitle, quantity, unit, addOns }: OrderLine): string {
  const extras = [variantTitle, ...addOns.map((addOn) => addOn.name)].filter(Boolean).join(', ');
  return `${name}${extras && ` (${extras})`} × ${formatQuantity(quantity, unit)}`;
}

const COLUMNS: Record<string, (order: Order) => Cell> = {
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
};

export const SHEET_HEADER = Object.keys(COLUMNS);

export function sheetRow(order: Order): Cell[] {
  return Object.values(COLUMNS).map((cell) => cell(order));
}
