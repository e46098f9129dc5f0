import { sql } from 'kysely';
import type { Reader } from '../../../platform/db';
import type { Payment, Provider, Refund } from './tables';

/** The claim or payment, on any order, that holds a reference. */
export function findPayment(
  db: Reader,
  provider: Provider,
  reference: string,
): Promise<Payment | undefined> {
  return db
    .selectFrom('payments')
    .selectAll()
    .where('provider', '=', provider)
    .where('reference', '=', reference)
    .where(sql<boolean>`status in ('claimed', 'received')`) // Spelled as its index is.
    .executeTakeFirst();
}

export function findRefund(db: Reader, id: string): Promise<Refund | undefined> {
  return db.selectFrom('refunds').selectAll().where('id', '=', id).executeTakeFirst();
}

/** Claims that were made by then, and have not yet been put before the seller again. */
export function claimsSince(db: Reader, time: number): Promise<Payment[]> {
  return db
    .selectFrom('payments')
    .selectAll()
    .where('status', '=', sql.lit('claimed'))
    .where('overdue', '=', 0)
    .where('createdAt', '<=', time)
    .execute();
}
