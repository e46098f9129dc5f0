import type { Shop } from '../../context';
import {
  addressOf,
  formatAddress,
  reprice,
  shopperMayAddress,
  staffMayAddress,
  type OrderChange,
  type OrderKey,
  type OrderRecord,
  type Recipient,
} from '../../modules/orders';
import { toJson } from '../../platform/db';
import { conflict, invalid } from '../../platform/errors';
import { changeOrder, type Target } from './change-order';

function setRecipient(change: OrderChange, { address, ...contact }: Partial<Recipient>): void {
  const { order } = change;
  const { name = order.name, phone = order.phone, email = order.email } = contact;
  if (order.name && [name, phone, email].join() !== [order.name, order.phone, order.email].join()) {
    change.note(
      'contact',
      `Was ${[order.name, order.phone, order.email].filter(Boolean).join(', ')}`,
    );
  }
  Object.assign(order, { name, phone, email });
  if (!address || toJson(address) === order.address) return;
  const before = addressOf(order);
  change.note('address', before ? `Was ${formatAddress(before)}` : formatAddress(address));
  order.address = toJson(address);
  reprice(order);
}

export function giveAddress(shop: Shop, key: OrderKey, recipient: Recipient): Promise<OrderRecord> {
  return changeOrder(shop, key, (change) => {
    const { order } = change;
    if (!shopperMayAddress(order))
      throw conflict('wrong_state', 'Please ask the shop to change this address.');
    setRecipient(change, recipient);
    for (const field of ['name', 'phone'] as const) {
      if (!order[field]) throw invalid(field, `Please fill in the ${field} field.`);
    }
  });
}

export function correctOrder(
  shop: Shop,
  target: Target,
  {
    courier,
    trackingNumber,
    ...recipient
  }: Partial<Recipient & Pick<OrderRecord, 'courier' | 'trackingNumber'>>,
): Promise<OrderRecord> {
  return changeOrder(shop, target, (change) => {
    const { order } = change;
    if (recipient.address && !staffMayAddress(order))
      throw conflict(
        'wrong_state',
        `The address of an order that is ${order.status} cannot change.`,
      );
    setRecipient(change, recipient);
    if (courier === undefined && trackingNumber === undefined) return;
    order.courier = courier ?? order.courier;
    order.trackingNumber = trackingNumber ?? order.trackingNumber;
    change.note('tracking', `${order.courier} ${order.trackingNumber}`.trim());
  });
}
