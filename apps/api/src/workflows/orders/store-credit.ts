import { msg } from '@pallu/messages';
import { toPaise } from '@pallu/rules';
import {
  amountDueOf,
  canBePaid,
  creditHeldOf,
  dueByCreditOf,
  formatPaise,
  isResale,
  paymentsThatAre,
  refundableOf,
  wordPayment,
  type Credit,
  type OrderChange,
  type OrderRecord,
  type Receipt,
  type RefundPart,
} from '../../modules/orders';
import {
  creditOf,
  customerKeyOf,
  findCustomer,
  getCustomer,
  mergedInto,
  provenCredit,
  type CreditProof,
} from '../../modules/people/customers';
import type { Reader } from '../../platform/db';
import { conflict, type ShopError } from '../../platform/errors';

export function creditShort(left: number): ShopError {
  return conflict(
    'credit_changed',
    left > 0
      ? msg('Only {amount} of store credit is left.', { amount: formatPaise(left) })
      : msg('There is no store credit to use.'),
  );
}

/** A reseller's credit is her own, so it never pays what her buyer is to pay at the door. */
export function creditAtDoor(): ShopError {
  return conflict(
    'wrong_state',
    msg("Store credit cannot pay for a reseller's order that has an amount to collect."),
  );
}

/** The most that the seller can pay from the customer's credit. */
export function payableByCredit(order: OrderRecord): number {
  return isResale(order) ? dueByCreditOf(order) : amountDueOf(order);
}

export function customerOf({ customerId }: OrderRecord): string {
  if (customerId) return customerId;
  throw conflict('no_customer', msg('Store credit needs her phone or email on the order.'));
}

/** Locks her credit. Of her merged records it names the order's own, which takes this along if they are separated. */
async function openCredit({ tx, order }: OrderChange, anyId: string): Promise<Credit> {
  const { id } = await getCustomer(tx, anyId, { lock: true });
  const own = (await mergedInto(tx, id)).find(({ key }) => key === customerKeyOf(order));
  return { customerId: own?.id ?? id, amount: await creditOf(tx, id) };
}

export async function creditReceipt(change: OrderChange, wanted: Credit): Promise<Receipt> {
  const { customerId, amount: left } = await openCredit(change, wanted.customerId);
  if (left === 0 || wanted.amount > left) throw creditShort(left);
  return { provider: 'credit', reference: null, amount: wanted.amount, customerId };
}

/** Pays up to that much of what is due. A booking stays one until the rest is paid, so it can still expire. */
export async function spendCredit(change: OrderChange, most: Credit): Promise<void> {
  const amount = Math.min(most.amount, dueByCreditOf(change.order));
  if (amount <= 0) return;
  change.money.receive(await creditReceipt(change, { ...most, amount }));
  change.note('payment', wordPayment(amount, 'credit'));
}

/** Whoever proves nothing is answered as one who has none. */
export async function spendOwnCredit(
  change: OrderChange,
  { amount, ...proof }: CreditProof & { amount: number },
): Promise<void> {
  const [own] = await provenCredit(change.tx, proof);
  if (!own) throw creditShort(0);
  await spendCredit(change, { ...own, amount: toPaise(amount) });
}

/** Credit covers all that a booking waits for, as it was spent or since its price fell. */
export function isCoveredByCredit(order: OrderRecord): boolean {
  const isAdvance = order.awaits === 'advance' && order.paid >= order.advance;
  return canBePaid(order) && order.paid > 0 && (isAdvance || amountDueOf(order) === 0);
}

/** What paid for it and can go back. An erased customer has no credit to go back to. */
export async function returnableCredit(db: Reader, order: OrderRecord): Promise<Credit[]> {
  const credits = [];
  let left = refundableOf(order);
  for (const { customerId, amount: held } of creditHeldOf(order)) {
    const amount = Math.min(held, left);
    if (amount === 0 || !(await findCustomer(db, customerId))) continue;
    credits.push({ customerId, amount });
    left -= amount;
  }
  return credits;
}

/**
 * The parts of a refund that go to credit. Money goes back first, as nobody may be made to take credit for
 * it, unless it is all to be kept. Credit returns to whoever paid with it.
 */
export async function creditParts(
  change: OrderChange,
  amount: number,
  toCredit = false,
): Promise<RefundPart[]> {
  const { tx, order } = change;
  const held = await returnableCredit(tx, order);
  const money = held.reduce((rest, each) => rest - each.amount, refundableOf(order));
  let left = toCredit ? amount : amount - money;
  const parts: RefundPart[] = [];
  const add = (customerId: string, part: number): void => {
    const made = { paymentId: null, gatewayId: null, status: 'processed' } as const;
    if (part > 0) parts.push({ ...made, provider: 'credit', customerId, amount: part });
    left -= Math.max(0, part);
  };
  for (const each of held) add(each.customerId, Math.min(left, each.amount));
  if (left > 0) add((await openCredit(change, customerOf(order))).customerId, left);
  return parts;
}

/** For an order that was just called off. A booking is then as if nothing had been paid. */
export async function giveCreditBack(change: OrderChange): Promise<void> {
  const { tx, order, money } = change;
  const held = await returnableCredit(tx, order);
  const amount = held.reduce((all, each) => all + each.amount, 0);
  if (order.confirmedAt === null)
    for (const { id, provider } of paymentsThatAre(order, 'received')) {
      if (provider === 'credit') money.remove(id, order.status === 'expired');
    }
  else if (amount > 0) money.refund(await creditParts(change, amount, true), {});
  if (amount > 0)
    change.note('refund', msg('{amount} kept as store credit', { amount: formatPaise(amount) }));
}

/** A late payment was for the rest, so the credit pays its part again, as far as she still has it. */
export async function retakeCredit(change: OrderChange, lapsed: Credit[]): Promise<void> {
  for (const { customerId, amount: was } of lapsed) {
    if (!(await findCustomer(change.tx, customerId))) continue;
    const own = await openCredit(change, customerId);
    const amount = Math.min(was, own.amount, change.order.total - change.order.paid);
    if (amount <= 0) continue;
    change.money.receive({ ...own, provider: 'credit', reference: null, amount });
    change.note('payment', wordPayment(amount, 'credit'));
  }
}
