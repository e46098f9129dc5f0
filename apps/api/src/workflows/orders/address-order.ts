import { formatDateTime } from '@pallu/rules';
import type { Shop } from '../../context';
import { hasStandingInvoice } from '../../modules/books/invoices';
import {
  addressOf,
  formatAddress,
  isCalledOff,
  parcelsThatAre,
  type Correction,
  shopperMayAddress,
  staffMayAddress,
  type OrderChange,
  type OrderKey,
  type OrderRecord,
  type Recipient,
} from '../../modules/orders';
import { toJson } from '../../platform/db';
import { conflict, invalid } from '../../platform/errors';
import { fileUnderCustomer } from '../people/file-order';
import { changeOrder, changeOrderOnce, type Target } from './change-order';
import { requireCodStillOffered } from './confirm-cod';
import { holdUntil, readHold } from './release-order';

async function setRecipient(
  change: OrderChange,
  { address, ...contact }: Partial<Recipient>,
): Promise<void> {
  const { order } = change;
  const { name = order.name, phone = order.phone, email = order.email } = contact;
  const differs = [name, phone, email].join() !== [order.name, order.phone, order.email].join();
  if (order.name && differs) {
    change.note(
      'contact',
      `Was ${[order.name, order.phone, order.email].filter(Boolean).join(', ')}`,
    );
  }
  if (name !== order.name) change.reissues = true;
  change.set({ name, phone, email });
  if (differs) await fileUnderCustomer(change);
  if (!address || toJson(address) === order.address) return;
  const before = addressOf(order);
  change.note('address', before ? `Was ${formatAddress(before)}` : formatAddress(address));
  change.setAddress(address);
  change.reissues = true;
}

export function giveAddress(shop: Shop, key: OrderKey, recipient: Recipient): Promise<OrderRecord> {
  return changeOrder(shop, key, async (change) => {
    const { order } = change;
    if (!shopperMayAddress(order))
      throw conflict('wrong_state', 'Please ask the shop to change this address.');
    await setRecipient(change, recipient);
    for (const field of ['name', 'phone'] as const) {
      if (!order[field]) throw invalid(field, `Please fill in the ${field} field.`);
    }
    if (order.awaits) await requireCodStillOffered(shop, change);
  });
}

/** After a delivery, a slip of the pen can be mended, but the goods went to the state that they went to. */
function requireAddressable(order: OrderRecord, state: string): void {
  const hasArrived = parcelsThatAre(order, 'delivered', 'refused').length > 0;
  const before = addressOf(order)?.state;
  if (isCalledOff(order) || (!staffMayAddress(order) && before === undefined))
    throw conflict('wrong_state', `The address of an order that is ${order.status} cannot change.`);
  if (hasArrived && before !== undefined && before !== state)
    throw conflict(
      'wrong_state',
      `A parcel has already gone to ${before}, so the state cannot change.`,
    );
}

async function lengthenHold(change: OrderChange, until: string): Promise<void> {
  const { tx, order } = change;
  if (order.status !== 'pending')
    throw conflict('wrong_state', 'This order is not on hold any more.');
  const time = readHold(until, tx.now);
  if (time === order.holdUntil) return;
  if (time < (order.holdUntil ?? 0))
    throw invalid(
      'holdUntil',
      `It is held until ${formatDateTime(order.holdUntil ?? 0)} already. Choose a later time.`,
    );
  await holdUntil(change, time);
  change.note('hold', `Until ${formatDateTime(time)}`);
}

export function correctOrder(
  shop: Shop,
  target: Target,
  { courier, trackingNumber, shipmentId, holdUntil: until, ...recipient }: Correction,
): Promise<OrderRecord> {
  return changeOrder(shop, target, async (change) => {
    if (recipient.address) requireAddressable(change.order, recipient.address.state);
    await setRecipient(change, recipient);
    if (until !== undefined) await lengthenHold(change, until);
    if (courier === undefined && trackingNumber === undefined) return;
    const tracked = change.track({ courier, trackingNumber }, shipmentId);
    change.note('tracking', `${tracked.courier} ${tracked.trackingNumber}`.trim());
  });
}

/** Credits the standing invoices and issues them again, with the facts of today. */
export function reissueInvoices(shop: Shop, target: Target): Promise<OrderRecord> {
  return changeOrderOnce(shop, target, { kind: 'reissue', request: {} }, (change) => {
    if (!hasStandingInvoice(change.order))
      throw conflict('wrong_state', 'This order has no invoice to issue again.');
    change.reissues = true;
    change.note('reissue');
    return 'issued again';
  });
}
