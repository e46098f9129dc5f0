import { sql } from 'kysely';
import { groupBy, sum } from '../../../platform/collections';
import type { Tx } from '../../../platform/db';
import { newId } from '../../../platform/ids';
import type { OrderRecord } from '../tables';
import { refundableOf } from './balance';
import { routeOf, signedAmountOf } from './ledger';
import type { Movement } from './tables';

/** An amount of one customer's store credit. */
export interface Credit {
  customerId: string;
  amount: number;
}

/** The reference of a movement that undoes a payment because its booking expired. */
export const LAPSED = 'lapsed';

/** What a movement that names a customer adds to her credit. */
export const CREDIT_GAINED = sql<number>`case when from_account = 'credit' then money_movements.amount else -money_movements.amount end`;

/** Each customer who is owed credit, with that of the records that were merged into hers. */
export const CREDIT_HOLDERS = sql<{ id: string; amount: number }>`(
  select coalesce(holder.merged_into, holder.id) as id, sum(${CREDIT_GAINED}) as amount
  from money_movements join customers holder on holder.id = money_movements.customer_id
  where money_movements.customer_id is not null group by 1 having sum(${CREDIT_GAINED}) > 0)`;

function byCustomer(movements: readonly Movement[], of: (each: Movement) => number): Credit[] {
  return [...groupBy(movements, ({ customerId }) => customerId)]
    .flatMap(([customerId, own]) => (customerId ? { customerId, amount: sum(own, of) } : []))
    .filter(({ amount }) => amount > 0);
}

/** The credit that paid for it and has not gone back. It is the payer's, whoever the order is now filed under. */
export function creditHeldOf({ movements }: OrderRecord): Credit[] {
  return byCustomer(movements, (each) => signedAmountOf(each) * (each.kind === 'refund' ? -1 : 1));
}

/** What went back when its booking expired. She was asked for only the rest. */
export function lapsedCreditOf({ movements, status }: OrderRecord): Credit[] {
  const sinceLastPaid = movements.slice(
    movements.findLastIndex((each) => signedAmountOf(each) > 0) + 1,
  );
  return status === 'expired'
    ? byCustomer(sinceLastPaid, (each) => (each.reference === LAPSED ? each.amount : 0))
    : [];
}

export function lapsedAmountOf(order: OrderRecord): number {
  return sum(lapsedCreditOf(order), ({ amount }) => amount);
}

/** A booking has paid nothing but credit, which goes back when it is removed or the booking ends. */
export function refundLimitOf(order: OrderRecord): number {
  return order.status === 'pending' ? 0 : refundableOf(order);
}

type Entry = Credit &
  Pick<Movement, 'provider' | 'actorId'> &
  Partial<Pick<Movement, 'reference' | 'carried'>> & { kind: 'goodwill' | 'cash-out' };

/** Into the ledger, for a locked customer and no order. An amount below nought runs the other way. */
export async function postCredit(tx: Tx, { amount, ...entry }: Entry): Promise<void> {
  const [from, to] = routeOf(entry);
  const [fromAccount, toAccount] = amount > 0 ? [from, to] : [to, from];
  const blank = { orderId: null, shipmentId: null, paymentId: null, reference: '' };
  const row = { id: newId(), ...blank, ...entry, fromAccount, toAccount, createdAt: tx.now };
  await tx
    .insertInto('moneyMovements')
    .values({ ...row, amount: Math.abs(amount), carried: entry.carried ?? 0 })
    .execute();
}
