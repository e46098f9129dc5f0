import { msg } from '@pallu/messages';
import { holdsPersonalData, type Reader, type Tx } from '../../../platform/db';
import { conflict, notFound } from '../../../platform/errors';
import { newToken } from '../../../platform/ids';
import { getCustomer, mergedInto, resellerOf } from './records';
import type { CustomerRow, Reseller } from './tables';

declare module '../../../platform/db/tables' {
  interface Tables {
    /** `id` is the customer's. */
    resellerLinks: { id: string; token: string };
  }
}
holdsPersonalData('resellerLinks', { by: { id: ['customerIds'] }, withheld: 'all' });

export function requireReseller(customer: CustomerRow): Reseller {
  const reseller = resellerOf(customer);
  if (!reseller) throw conflict('not_a_reseller', msg('This customer is not a reseller.'));
  return reseller;
}

export async function linkTokenOf(db: Reader, id: string): Promise<string | undefined> {
  const link = db.selectFrom('resellerLinks').select('token').where('id', '=', id);
  return (await link.executeTakeFirst())?.token;
}

/** One that stands is kept, so a second tap cannot end the link that she was just sent. */
export async function makeLink(tx: Tx, anyId: string): Promise<void> {
  const customer = await getCustomer(tx, anyId, { lock: true });
  requireReseller(customer);
  if (await linkTokenOf(tx, customer.id)) return;
  await tx.insertInto('resellerLinks').values({ id: customer.id, token: newToken() }).execute();
}

/** Also those of the records that were merged into hers, which would work again once separated. */
export async function revokeLink(tx: Tx, id: string): Promise<void> {
  const ids = [id, ...(await mergedInto(tx, id)).map((each) => each.id)];
  await tx.deleteFrom('resellerLinks').where('id', 'in', ids).execute();
}

/** The link of a record that is merged or blocked leads nowhere. */
export async function resellerByLink(db: Reader, token: string): Promise<CustomerRow> {
  const customer = await db
    .selectFrom('resellerLinks')
    .innerJoin('customers', 'customers.id', 'resellerLinks.id')
    .selectAll('customers')
    .where('token', '=', token)
    .executeTakeFirst();
  if (!customer?.reseller || customer.mergedInto || customer.blocked)
    throw notFound(msg('This link does not work'));
  return customer;
}
