import { msg } from '@pallu/messages';
import { sql, type Insertable } from 'kysely';
import {
  compiledOnce,
  fromJson,
  selectAmong,
  type Reader,
  type Tables,
  type Tx,
} from '../../../platform/db';
import { notFound } from '../../../platform/errors';
import { newId } from '../../../platform/ids';
import { nationalDigits, toE164 } from '../../../platform/phones';
import { businessOf } from './business';
import type { CustomerRow, Reseller } from './tables';

/** As an order has them: any may be empty. */
export interface Contact {
  name: string;
  phone: string;
  email: string;
}

export function customerKeyOf({ phone, email }: Omit<Contact, 'name'>): string | undefined {
  return toE164(phone) ?? (email || undefined);
}

/** Its phone is written as an order's is. */
export function contactOf({ key, name, email }: CustomerRow): Contact {
  return key.includes('@')
    ? { name, phone: '', email: email || key }
    : { name, phone: nationalDigits(key), email };
}

export function resellerOf({ reseller }: CustomerRow): Reseller | null {
  return reseller ? fromJson(reseller) : null;
}

export function mergedInto(db: Reader, id: string): Promise<CustomerRow[]> {
  return db
    .selectFrom('customers')
    .selectAll()
    .where('mergedInto', '=', id)
    .orderBy('id')
    .execute();
}

/** The id of a record that was merged gives the one that it joined. */
export async function findCustomer(
  db: Reader,
  id: string,
  { lock = false } = {},
): Promise<CustomerRow | undefined> {
  const query = db.selectFrom('customers').selectAll().where('id', '=', id);
  const row = await (lock ? query.forUpdate() : query).executeTakeFirst();
  return row?.mergedInto ? findCustomer(db, row.mergedInto, { lock }) : row;
}

export async function getCustomer(
  db: Reader,
  id: string,
  { lock = false } = {},
): Promise<CustomerRow> {
  const row = await findCustomer(db, id, { lock });
  if (!row) throw notFound(msg('Customer not found'));
  return row;
}

const upsertCustomer = compiledOnce((db, customer: Insertable<Tables['customers']>) =>
  db
    .insertInto('customers')
    .values(customer)
    .onConflict((existing) =>
      existing.column('key').doUpdateSet({
        name: sql`coalesce(nullif(customers.name, ''), excluded.name)`,
        email: sql`coalesce(nullif(customers.email, ''), excluded.email)`,
        locale: sql`coalesce(nullif(excluded.locale, ''), customers.locale)`,
        activeAt: customer.activeAt,
      }),
    )
    .returningAll(),
);

/**
 * Finds or makes a buyer's record, and locks it, in one statement. Anyone can type another's phone,
 * so what is typed only fills blanks.
 */
export async function customerFor(
  tx: Tx,
  contact: Contact,
  locale = '',
): Promise<CustomerRow | undefined> {
  const key = customerKeyOf(contact);
  if (!key) return undefined;
  const { name, email } = contact;
  const [id, activeAt] = [newId(), tx.now];
  const [row] = (await upsertCustomer(tx, {
    id,
    key,
    name,
    email,
    note: '',
    locale,
    ...businessOf({}),
    isBusinessLearnt: 0,
    reseller: '',
    prepaidOnly: 0,
    blocked: 0,
    revision: 0,
    activeAt,
    createdAt: tx.now,
  })) as [CustomerRow];
  const customerId = row.mergedInto ?? row.id;
  tx.announce(row.id === id ? 'customer.created' : 'customer.updated', { customerId });
  if (!row.mergedInto) return row;
  return tx
    .updateTable('customers')
    .set({ activeAt, ...(locale && { locale }) })
    .where('id', '=', row.mergedInto)
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** Those of these emails that some other customer's record has. */
export async function emailsOfOthers(db: Reader, emails: string[], id: string): Promise<string[]> {
  const rows = await selectAmong(emails, (batch) =>
    db
      .selectFrom('customers')
      .select(['key', 'email'])
      .where((eb) => eb('key', 'in', batch).or('email', 'in', batch))
      .where(sql`coalesce(merged_into, id)`, '<>', id),
  );
  return rows.flatMap(({ key, email }) => [key, email]);
}

/** Without making or changing one. */
export async function customerIdOf(db: Reader, contact: Contact): Promise<string | undefined> {
  const row = await db
    .selectFrom('customers')
    .select(['id', 'mergedInto'])
    .where('key', '=', customerKeyOf(contact) ?? '')
    .executeTakeFirst();
  return row?.mergedInto ?? row?.id;
}
