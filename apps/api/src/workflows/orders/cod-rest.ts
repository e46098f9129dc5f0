import { msg, t } from '@pallu/messages';
import {
  addressOf,
  creditHeldOf,
  isResale,
  payableOf,
  type OrderChange,
  type OrderRecord,
} from '../../modules/orders';
import { getCustomer } from '../../modules/people/customers';
import { codRefusalFor, readSettings } from '../../modules/site/settings';
import type { Reader } from '../../platform/db';
import { creditAtDoor } from './store-credit';

/** The seller's own rule against taking a sale's money on delivery, in words for her. */
export async function codRuleFor(
  db: Reader,
  customerId: string | null | undefined,
  sale: Parameters<typeof codRefusalFor>[1],
): Promise<string | undefined> {
  const settings = await readSettings(db);
  if (!settings.payments.cod) return t('Cash on delivery is off in your shop.');
  if (customerId && (await getCustomer(db, customerId)).prepaidOnly)
    return t('This customer must pay first.');
  return codRefusalFor(settings, sale);
}

export function codRuleAgainst(db: Reader, order: OrderRecord): Promise<string | undefined> {
  const total = order.total - order.credited - order.codFee;
  return codRuleFor(db, order.customerId, { total, to: addressOf(order) });
}

/** What an order comes to owe goes on its labels only where checkout would have allowed that. It is decided once. */
export async function decideRest(change: OrderChange): Promise<void> {
  const { tx, order } = change;
  const isUnderWay = order.confirmedAt !== null || order.awaits === 'advance';
  // A reseller's buyer pays at the door only if the reseller said so.
  const isPrepaid = isResale(order) && order.paymentMethod !== 'cod';
  if (order.restOnDelivery === null && isUnderWay && payableOf(order) > 0)
    change.money.takeRestOnDelivery(!isPrepaid && !(await codRuleAgainst(tx, order)));
}

/** The seller's own choice, whatever her rules say. */
export function chooseRest(change: OrderChange, onDelivery: boolean | undefined): void {
  const { order } = change;
  if (onDelivery === undefined || Number(onDelivery) === order.restOnDelivery) return;
  if (onDelivery && isResale(order) && creditHeldOf(order).length > 0) throw creditAtDoor();
  change.money.takeRestOnDelivery(onDelivery);
  change.note(
    'pay-terms',
    onDelivery ? msg('The rest is on COD') : msg('The rest is to be paid first'),
  );
}
