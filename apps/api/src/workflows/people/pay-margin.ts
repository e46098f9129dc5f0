import { msg } from '@pallu/messages';
import { toPaise } from '@pallu/rules';
import type { Shop } from '../../context';
import {
  changeKey,
  formatPaise,
  marginsDue,
  orderForPayout,
  payoutsTo,
} from '../../modules/orders';
import { recordActivity } from '../../modules/people/activity';
import { contactOf, getCustomer } from '../../modules/people/customers';
import { conflict, type ShopError } from '../../platform/errors';
import type { Sender } from '../../platform/http';
import { changeOrder } from '../orders/change-order';

function notDue(due: number): ShopError {
  return conflict(
    'margin_changed',
    due < 0
      ? msg('She owes you {amount}.', { amount: formatPaise(-due) })
      : msg('Only {most} is due.', { most: formatPaise(due) }),
  );
}

/** The account is hers and not an order's, so one row on her latest order pays for them all. */
export async function payMargin(
  shop: Shop,
  { actorId, key }: Sender,
  customerId: string,
  request: { amount: number; method: 'upi' | 'cash' },
): Promise<void> {
  const { phone } = contactOf(await getCustomer(shop.db, customerId));
  const latest = await orderForPayout(shop.db, customerId, phone);
  if (!latest) throw notDue(0);
  await changeOrder(shop, { id: latest.id, actorId }, async (change) => {
    const { tx } = change;
    // Two payouts wait for each other here, whichever orders they are on.
    const { id } = await getCustomer(tx, customerId, { lock: true });
    if (await changeKey('payout', customerId, key, request).claim(tx, latest.id)) return;
    const amount = toPaise(request.amount);
    const due = (await marginsDue(tx, id))[0]?.amount ?? 0;
    if (amount > Math.max(0, due) || amount < Math.min(0, due)) throw notDue(due);
    change.money.payMargin({ provider: request.method, amount, reference: '' });
    const words = msg("Recorded {amount} of a reseller's margin", { amount: formatPaise(amount) });
    await recordActivity(tx, actorId, 'refund', words);
  });
}

/** Undoes one that was recorded in error. A repeat does nothing. */
export async function removePayout(
  shop: Shop,
  { actorId }: Sender,
  customerId: string,
  payoutId: string,
): Promise<void> {
  const payout = (await payoutsTo(shop.db, customerId)).find(({ id }) => id === payoutId);
  if (!payout?.orderId) return;
  const { orderId, provider, amount } = payout;
  await changeOrder(shop, { id: orderId, actorId }, async (change) => {
    if (change.order.movements.some(({ reference }) => reference === payoutId)) return;
    change.money.payMargin({ provider, amount: -amount, reference: payoutId });
    const words = msg("Removed {amount} of a reseller's margin", { amount: formatPaise(amount) });
    await recordActivity(change.tx, actorId, 'refund', words);
  });
}
