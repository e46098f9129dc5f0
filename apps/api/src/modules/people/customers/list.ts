import { DAY } from '@pallu/rules';
import { sql, type Expression, type SelectQueryBuilder } from 'kysely';
import { chunks } from '../../../platform/collections';
import {
  contains,
  selectAmong,
  selectPage,
  selectPageInOnePass,
  type Database,
  type Page,
  type Paging,
  type Reader,
  type Tables,
} from '../../../platform/db';
import { nationalDigits } from '../../../platform/phones';
import { CREDIT_HOLDERS, orderCounts } from '../../orders';
import { FIGURES, presentCustomers } from './figures';
import type { Customer, CustomerFilter } from './schemas';
import type { CustomerRow } from './tables';

type Ids = SelectQueryBuilder<Tables, 'customers', { id: string }>;

const STEP = 100;

const SORTS = { recent: sql`active_at`, spent: FIGURES.spent, orders: FIGURES.orderCount };

const HAS_REFUSED = sql<boolean>`id in (
  select customer_id from shipments join orders on orders.id = shipments.order_id
  where shipments.status = 'refused')`;

/** A merged record's phone and name, and an email or a business that only an order has, find the customer too. */
function matchesText(q: string): Expression<boolean> {
  const phone = nationalDigits(q).replace(/[\s().-]/g, '');
  const hasWords = (column: string): Expression<boolean> =>
    sql`(${sql.join(
      q.split(/\s+/).map((word) => contains(column, word)),
      sql` and `,
    )})`;
  const isBusiness = sql`${hasWords('businessName')} or ${contains('gstin', q)}`;
  const own = /^\+?\d{3,}$/.test(phone)
    ? contains('key', phone)
    : sql`${hasWords('name')} or ${contains('email', q)} or ${contains('key', q)} or ${isBusiness}`;
  return sql<boolean>`id in (
    select coalesce(merged_into, id) from customers where ${own}
    union select customer_id from orders where email = ${q.toLowerCase()}
    union select customer_id from orders where gstin <> '' and (${isBusiness}))`;
}

function hasBought(word: string): Expression<boolean> {
  const named = ['products.name', 'products.details', 'categories.name'].map((column) =>
    contains(column, word),
  );
  // Found once. PostgreSQL would otherwise look through each customer's orders in turn.
  return sql<boolean>`id in (
    with buyers as materialized (
      select customer_id from order_lines join orders on orders.id = order_lines.order_id
      where ${orderCounts()} and order_lines.credited < order_lines.total and product_id in (
        select products.id from products left join categories on categories.id = products.category_id
        where ${sql.join(named, sql` or `)}))
    select customer_id from buyers)`;
}

function matching(
  db: Reader,
  now: number,
  { q, bought, credit, quietDays, refused, restricted, resellers, sort = 'recent' }: CustomerFilter,
): Ids {
  let query = db.selectFrom('customers').select('id').where('mergedInto', 'is', null);
  if (q) query = query.where(matchesText(q));
  if (bought) query = query.where(hasBought(bought));
  if (credit) query = query.where(sql<boolean>`id in (select id from ${CREDIT_HOLDERS} holders)`);
  if (quietDays) query = query.where(FIGURES.lastOrderAt, '<', now - quietDays * DAY);
  if (refused) query = query.where(HAS_REFUSED);
  if (restricted) query = query.where((eb) => eb('prepaidOnly', '=', 1).or('blocked', '=', 1));
  if (resellers) query = query.where(sql<boolean>`reseller <> ''`);
  return query.orderBy(SORTS[sort], 'desc').orderBy('id', 'desc');
}

export async function listCustomers(
  db: Database,
  now: number,
  filter: CustomerFilter,
  paging: Paging,
): Promise<Page<Customer>> {
  const query = matching(db.background, now, filter);
  const isCostly = [filter.q, filter.bought, filter.quietDays].some(Boolean);
  const { items, total } = await (isCostly ? selectPageInOnePass : selectPage)(query, paging);
  const ids = items.map(({ id }) => id);
  return { items: await presentCustomers(db, ids), total };
}

export async function matchingIds(
  db: Database,
  now: number,
  filter: CustomerFilter,
): Promise<string[]> {
  const { rows } = await db.background.executeQuery(matching(db, now, filter).compile());
  return rows.map(({ id }) => id);
}

/** The whole list, read as it is taken. */
export async function* walkCustomers(
  db: Database,
  now: number,
  filter: CustomerFilter,
): AsyncGenerator<Customer> {
  for (const some of chunks(await matchingIds(db, now, filter), STEP))
    yield* await presentCustomers(db, some);
}

const CONTACT = ['id', 'key', 'name', 'email', 'locale', 'blocked', 'mergedInto'] as const;
export type CustomerContact = Pick<CustomerRow, (typeof CONTACT)[number]>;

/** Of every record, merged ones too. */
export function listContacts(db: Database): Promise<CustomerContact[]> {
  return db.background.selectFrom('customers').select(CONTACT).execute();
}

/** A record's phone, or else its emails. */
export function addressesOf({ key, email }: CustomerContact, byMail: boolean): string[] {
  return [key, email].filter((each) => each && each.includes('@') === byMail);
}

/** Of whoever has this phone or email: it and then her others of that kind, and whether she is blocked. */
export async function whoIsAt(
  db: Reader,
  address: string,
): Promise<{ addresses: string[]; blocked: boolean }> {
  const byMail = address.includes('@');
  const contacts = db.selectFrom('customers').select(CONTACT);
  const named = await contacts
    .where((eb) => eb('key', '=', address).or('email', '=', address))
    .execute();
  const ids = named.map(({ id, mergedInto }) => mergedInto ?? id);
  const records = await selectAmong(ids, (batch) =>
    contacts.where((eb) => eb('id', 'in', batch).or('mergedInto', 'in', batch)),
  );
  return {
    addresses: [...new Set([address, ...records.flatMap((each) => addressesOf(each, byMail))])],
    // A blocked stranger may have typed another's email.
    blocked: ids.length > 0 && records.every(({ blocked, mergedInto }) => blocked || mergedInto),
  };
}
