import { groupBy, sum, unique } from '../../../platform/collections';
import { holdsPersonalData, type Reader, type Tx } from '../../../platform/db';
import { newToken } from '../../../platform/ids';
import { getUser } from '../accounts';
import { creditMovementsOf, creditOf } from './credit';
import { findCustomer, getCustomer, mergedInto } from './records';

declare module '../../../platform/db/tables' {
  interface Tables {
    /** `id` is the customer's. */
    creditLinks: { id: string; token: string };
  }
}
holdsPersonalData('creditLinks', { by: { id: ['customerIds'] }, withheld: 'all' });

/** One that stands is kept, so a second tap cannot end the link that she was just sent. */
export async function creditTokenFor(tx: Tx, anyId: string): Promise<string> {
  const { id } = await getCustomer(tx, anyId, { lock: true });
  const link = tx.selectFrom('creditLinks').select('token').where('id', '=', id);
  const standing = (await link.executeTakeFirst())?.token;
  const token = standing ?? newToken();
  if (!standing) await tx.insertInto('creditLinks').values({ id, token }).execute();
  return token;
}

export async function revokeCreditLinks(tx: Tx, anyId: string): Promise<void> {
  const { id } = await getCustomer(tx, anyId, { lock: true });
  const ids = [id, ...(await mergedInto(tx, id)).map((each) => each.id)];
  await tx.deleteFrom('creditLinks').where('id', 'in', ids).execute();
}

/**
 * Anyone can order with her phone and his own email, which may then stand on her record. So an email
 * opens only credit that has come wholly from orders that bear it.
 */
async function earnedWith(db: Reader, email: string): Promise<string[]> {
  const rows = await db
    .selectFrom('moneyMovements')
    .innerJoin('orders', 'orders.id', 'moneyMovements.orderId')
    .innerJoin('customers', 'customers.id', 'moneyMovements.customerId')
    .select(['customers.id', 'customers.mergedInto'])
    .where('moneyMovements.customerId', 'is not', null)
    .where('orders.email', '=', email)
    .execute();
  const earned = [];
  for (const id of unique(rows.map((row) => row.mergedInto ?? row.id))) {
    const sources = groupBy(await creditMovementsOf(db, id), ({ orderId }) => orderId);
    const isOwn = [...sources.values()].every(
      (own) => own[0]?.email === email || sum(own, ({ gained }) => gained) <= 0,
    );
    if (isOwn) earned.push(id);
  }
  return earned;
}

/** What a shopper has to show: her private link's token, or an account. Nothing that is typed counts. */
export interface CreditProof {
  token?: string;
  userId?: string;
}

/** The customers whose credit she may spend, the one with the most first. */
export async function provenCredit(
  db: Reader,
  { token, userId }: CreditProof,
): Promise<{ customerId: string; amount: number }[]> {
  const user = userId ? await getUser(db, userId) : undefined;
  const email = user && user.emailVerifiedAt !== null ? user.email : '';
  const rows = await db
    .selectFrom('customers')
    .select('id')
    .where('key', 'in', [user?.provenPhone ?? '', email])
    .union(
      db
        .selectFrom('creditLinks')
        .select('id')
        .where('token', '=', token ?? ''),
    )
    .execute();
  const proven = new Map<string, number>();
  for (const id of [...rows.map((row) => row.id), ...(email ? await earnedWith(db, email) : [])]) {
    const customer = await findCustomer(db, id);
    if (customer && !customer.blocked) proven.set(customer.id, await creditOf(db, customer.id));
  }
  return [...proven]
    .map(([customerId, amount]) => ({ customerId, amount }))
    .sort((left, right) => right.amount - left.amount);
}
