import { msg } from '@pallu/messages';
import { toPaise } from '@pallu/rules';
import type { Shop } from '../../context';
import {
  amountDueOf,
  canBePaid,
  canPayBalance,
  creditHeldOf,
  dueByCreditOf,
  findOrder,
  formatPaise,
  isCalledOff,
  type OrderChange,
  type OrderRecord,
  type PaymentRequest,
} from '../../modules/orders';
import {
  creditOf,
  findCustomer,
  provenCredit,
  type CreditProof,
} from '../../modules/people/customers';
import type { Reader } from '../../platform/db';
import { conflict, invalid } from '../../platform/errors';
import { isReplaceable } from '../checkout/quote-cart';
import { changeOrderOnce, type Target } from '../orders/change-order';
import {
  creditAtDoor,
  creditReceipt,
  customerOf,
  payableByCredit,
  spendOwnCredit,
} from '../orders/store-credit';
import { closingOutdatedLinks } from './payment-links';
import { receivePayment } from './receive-payment';

/** What a checkout could spend. It replaces the one that she backed out of, which frees that one's credit. */
export async function spendableCredit(
  db: Reader,
  { pendingOrder: token, ...proof }: CreditProof & { pendingOrder?: string },
): Promise<number> {
  const proven = await provenCredit(db, proof);
  const earlier = token ? await findOrder(db, { token }) : undefined;
  for (const { customerId, amount } of isReplaceable(earlier) ? creditHeldOf(earlier) : []) {
    const payer = await findCustomer(db, customerId);
    for (const own of proven) if (own.customerId === payer?.id) own.amount += amount;
  }
  return Math.max(0, ...proven.map(({ amount }) => amount));
}

/** From the order's page. A second tap finds nothing due, or no credit left. */
export function payByCredit(
  shop: Shop,
  target: Target,
  request: CreditProof & { amount: number },
): Promise<OrderRecord> {
  return closingOutdatedLinks(shop, target, () =>
    changeOrderOnce(shop, target, { kind: 'credit', request }, async (change) => {
      const { order } = change;
      if (canBePaid(order) || canPayBalance(order)) return spendOwnCredit(change, request);
      if (isCalledOff(order) || amountDueOf(order) > 0)
        throw conflict('wrong_state', msg('This order can no longer be paid.'));
    }),
  );
}

/** The seller's word that the order's customer wants it used. As with any part payment, that confirms a booking. */
export async function recordCredit(
  shop: Shop,
  change: OrderChange,
  request: PaymentRequest,
): Promise<number> {
  const { tx, order } = change;
  if (order.awaits === 'quote' || amountDueOf(order) === 0)
    throw conflict('wrong_state', msg('Nothing is due on this order.'));
  const most = payableByCredit(order);
  if (most === 0) throw creditAtDoor();
  const customerId = customerOf(order);
  const amount =
    request.amount === undefined
      ? Math.min(dueByCreditOf(order) || most, await creditOf(tx, customerId))
      : toPaise(request.amount);
  if (amount > most)
    throw invalid('amount', msg('Only {most} is due.', { most: formatPaise(most) }));
  const receipt = await creditReceipt(change, { customerId, amount });
  await receivePayment(shop, change, receipt, request.restOnDelivery);
  return amount;
}
