import { HOUR } from '@pallu/rules';
import type { Shop } from '../../context';
import {
  amountReceivable,
  awaitsUpiReference,
  findOrder,
  getOrder,
  unmatchedReferenceNotice,
  type OrderKey,
  type OrderRecord,
} from '../../modules/orders';
import { findPayment } from '../../modules/payments';
import { conflict, type ShopError } from '../../platform/errors';
import { changeOrder, type Target } from '../orders/change-order';
import { mailSeller, mailShopper } from '../orders/order-notices';
import { holdUntil } from '../orders/release-order';
import { closeLinksIfAble } from './payment-links';
import { receivePayment } from './settle-payment';

export function referenceTaken(): ShopError {
  const message = 'This UPI reference has already been used for another order.';
  return conflict('reference_taken', message, { fields: { reference: message } });
}

export function giveUpiReference(
  shop: Shop,
  key: OrderKey,
  reference: string,
): Promise<OrderRecord> {
  return changeOrder(shop, key, async (change) => {
    const { tx, order } = change;
    if (order.upiReference === reference) return;
    if (!awaitsUpiReference(order))
      throw conflict('wrong_state', 'This order is not waiting for a UPI payment.');
    await tx.lock(`upi:${reference}`);
    if (
      (await findOrder(tx, { upiReference: reference })) ??
      (await findPayment(tx, 'upi', reference))
    )
      throw referenceTaken();
    const isFirst = order.upiReference === null;
    order.upiReference = reference;
    change.note('upi-reference', reference);
    if (isFirst)
      await mailSeller(
        shop,
        tx,
        order,
        'has a UPI payment to confirm',
        `Look for reference ${reference} in your bank account, then confirm the payment.`,
      );
  });
}

export function rejectUpiReference(shop: Shop, target: Target): Promise<OrderRecord> {
  return changeOrder(shop, target, async (change) => {
    const { tx, order } = change;
    if (order.paymentStatus !== 'submitted')
      throw conflict('wrong_state', 'This order has no UPI reference to reject.');
    await mailShopper(shop, tx, order, unmatchedReferenceNotice(order));
    change.note('upi-rejected', order.upiReference ?? '');
    order.upiReference = null;
    // Time for the shopper to correct a mistyped number.
    if (order.status === 'pending') await holdUntil(change, tx.now + HOUR);
  });
}

/** The seller's word that the whole amount due has arrived. */
export async function recordPayment(
  shop: Shop,
  target: Target,
  { method, reference }: { method: 'upi' | 'cash' | 'cod'; reference?: string },
): Promise<OrderRecord> {
  await closeLinksIfAble(shop, await getOrder(shop.db, target));
  return changeOrder(shop, target, async (change) => {
    const { order } = change;
    const amount = amountReceivable(order);
    if (amount === 0) throw conflict('wrong_state', 'Nothing is due on this order.');
    if (method === 'cod' && !['in-transit', 'delivered', 'returned'].includes(order.status)) {
      throw conflict(
        'wrong_state',
        'Cash on delivery cannot be collected before the parcel is dispatched.',
      );
    }
    const payment = {
      method,
      amount,
      reference: method === 'upi' ? (reference ?? order.upiReference) : null,
    };
    if (!(await receivePayment(shop, change, payment))) throw referenceTaken();
  });
}
