import { t } from '@pallu/messages';
import { toRupees } from '@pallu/rules';
import { sql } from 'kysely';
import { toIsoTime } from '../../../platform/clock';
import type { Reader, Tx } from '../../../platform/db';
import { CREDIT_GAINED, postCredit, type Movement } from '../../orders';
import type { CustomerDetail } from './schemas';

const LATEST = 100;

/** A movement keeps the record that it was made for, so a merge rewrites none. */
const HERS = sql<boolean>`money_movements.customer_id in (
  select customers.id union all select merged.id from customers merged where merged.merged_into = customers.id)`;

export const CREDIT = sql<number>`(select coalesce(sum(${CREDIT_GAINED}), 0) from money_movements where ${HERS})`;

/** Of a record that is not merged into another. Lock it first to spend from this. */
export async function creditOf(db: Reader, id: string): Promise<number> {
  const row = db.selectFrom('customers').select(CREDIT.as('credit')).where('id', '=', id);
  return (await row.executeTakeFirst())?.credit ?? 0;
}

type CreditMovement = Movement & { gained: number; number: number | null; email: string | null };

/** The latest first. A pair that a merge of orders carried changed nothing for her. */
export function creditMovementsOf(db: Reader, id: string): Promise<CreditMovement[]> {
  return db
    .selectFrom('customers')
    .innerJoin('moneyMovements', (join) => join.on(HERS))
    .leftJoin('orders', 'orders.id', 'moneyMovements.orderId')
    .selectAll('moneyMovements')
    .select([CREDIT_GAINED.as('gained'), 'orders.number', 'orders.email'])
    .where('customers.id', '=', id)
    .where((eb) => eb('carried', '=', 0).or('orderId', 'is', null))
    .orderBy('moneyMovements.id', 'desc')
    .execute();
}

/** One that the seller made by hand, and has not undone. An undoing has its id as `reference`. */
export function isUndoable(movement: Movement, all: Movement[]): boolean {
  const { id, orderId, carried, reference } = movement;
  return !orderId && !carried && !reference && all.every((each) => each.reference !== id);
}

function wordMovement({ kind, provider, gained, number, carried }: CreditMovement): string {
  if (number !== null && kind === 'refund') return t('Kept from order {number}', { number });
  if (number !== null)
    return gained < 0
      ? t('Spent on order {number}', { number })
      : t('Back from order {number}', { number });
  if (carried) return t('Moved when two records were separated');
  if (kind === 'goodwill') return gained > 0 ? t('Goodwill') : t('Undone');
  if (gained > 0) return t('Undone');
  return provider === 'cash' ? t('Given in cash') : t('Sent by UPI or bank');
}

export async function creditHistoryOf(
  db: Reader,
  id: string,
): Promise<CustomerDetail['creditHistory']> {
  const movements = await creditMovementsOf(db, id);
  return movements.slice(0, LATEST).map((movement) => ({
    _id: movement.id,
    orderId: movement.orderId,
    amount: toRupees(movement.gained),
    text: wordMovement(movement),
    undoable: isUndoable(movement, movements),
    createdAt: toIsoTime(movement.createdAt),
  }));
}

/** Of two records that were just separated, one may have spent the other's credit. It is spent once. */
export async function squareCredit(tx: Tx, one: string, other: string): Promise<void> {
  const short = async (id: string): Promise<number> => Math.max(0, -(await creditOf(tx, id)));
  const amount = (await short(one)) - (await short(other));
  if (amount === 0) return;
  const moved = { kind: 'goodwill', provider: 'credit', actorId: null, carried: 1 } as const;
  await postCredit(tx, { ...moved, customerId: one, amount });
  await postCredit(tx, { ...moved, customerId: other, amount: -amount });
}
