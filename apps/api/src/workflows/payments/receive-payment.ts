import { msg, together } from '@pallu/messages';
import type { Shop } from '../../context';
import {
  findPayment,
  formatPaise,
  getOrder,
  lapsedCreditOf,
  wordPayment,
  refundDueOf,
  type OrderChange,
  type Payment,
  type Receipt,
} from '../../modules/orders';
import { GATEWAY_NAME } from '../../modules/site/settings';
import { conflict, type ShopError } from '../../platform/errors';
import { recordEvent } from '../messages/record-event';
import { chooseRest } from '../orders/cod-rest';
import { confirmOrder } from '../orders/confirm-order';
import { retakeStock } from '../orders/order-stock';
import { retakeCredit } from '../orders/store-credit';

export function referenceTaken(
  message = msg('This UPI reference has already been used for another order.'),
): ShopError {
  return conflict('reference_taken', message, { fields: { reference: message } });
}

/** A bank's reference counts once in the whole shop. `answered` is the claim that it is for. */
export async function requireFreeReference(
  { tx, order }: OrderChange,
  reference: string,
  answered?: Payment,
): Promise<void> {
  await tx.lock(`upi:${reference}`);
  const holder = await findPayment(tx, 'upi', reference);
  if (
    !holder ||
    (holder.orderId === order.id &&
      holder.status === 'claimed' &&
      holder.id === (answered ?? holder).id)
  )
    return;
  if (holder.orderId === order.id)
    throw referenceTaken(msg('This UPI reference is already recorded on this order.'));
  if (holder.status === 'received') throw referenceTaken();
  const { number } = await getOrder(tx, { id: holder.orderId });
  throw referenceTaken(
    msg('This UPI reference was given for order {number}. Answer it there first.', { number }),
  );
}

/**
 * Money is never turned away: a lapsed order revives if its pieces are free, and what cannot be used
 * is flagged for a refund. `restOnDelivery` is the seller's choice for whatever is left.
 */
export async function receivePayment(
  shop: Shop,
  change: OrderChange,
  receipt: Receipt,
  restOnDelivery?: boolean,
): Promise<void> {
  const { tx, order } = change;
  const { provider, reference, amount, charged = amount } = receipt;
  const [owedBefore, discountBefore] = [refundDueOf(order), order.payNowDiscount];
  const revives = order.status === 'expired' && order.paid === 0 && (await retakeStock(change));
  const confirms = order.status === 'pending' || revives;
  const lapsed = revives ? lapsedCreditOf(order) : [];
  change.money.receive(receipt);
  if (order.payNowDiscount > discountBefore)
    change.note('paid-now', msg('{amount} off', { amount: formatPaise(order.payNowDiscount) }));
  const words = [
    provider === 'cod'
      ? msg('{amount} from the courier', { amount: formatPaise(amount) })
      : wordPayment(amount, provider),
    reference && msg('reference {reference}', { reference }),
    charged !== amount &&
      msg('{gatewayName} charged {charged}', {
        gatewayName: GATEWAY_NAME,
        charged: formatPaise(charged),
      }),
  ];
  change.note('payment', together(words, ', '));
  await retakeCredit(change, lapsed);

  const why = revives ? msg('Paid after its booking had expired; the pieces were still free') : '';
  if (confirms) await confirmOrder(shop, change, { note: why, restOnDelivery });
  else chooseRest(change, restOnDelivery);
  const owed = refundDueOf(order) - owedBefore;
  if (!confirms && owed > 0)
    await recordEvent(shop, tx, { type: 'refund-owed', order, amount: owed });
}
