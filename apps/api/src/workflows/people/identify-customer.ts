import { pastOrdersOf } from '../../modules/imports/history';
import { customersOfAccount, isCalledOff, type OrderRecord } from '../../modules/orders';
import { findUserByProvenPhone, getUser } from '../../modules/people/accounts';
import {
  contactOf,
  emailsOfOthers,
  mergedInto,
  type CustomerRow,
} from '../../modules/people/customers';
import { ticketsFrom } from '../../modules/people/tickets';
import { unique } from '../../platform/collections';
import type { Person, Reader, Tables } from '../../platform/db';
import { nationalDigits, toE164 } from '../../platform/phones';

type Account = Tables['users'];

/**
 * An account is hers if it has proven her phone, or has saved it and placed one of her orders. One
 * without a phone must have ordered for nobody else, since anyone can send her a gift.
 */
async function accountsOf(
  db: Reader,
  records: CustomerRow[],
  orders: OrderRecord[],
): Promise<Account[]> {
  const isListed = (handle: string | null): boolean =>
    records.some(({ key, email }) => handle && [key, email].includes(handle));
  const accounts = new Map<string, Account>();
  for (const { key } of records) {
    const user = await findUserByProvenPhone(db, key);
    if (user) accounts.set(user.id, user);
  }
  for (const userId of unique(orders.flatMap((order) => order.userId ?? []))) {
    const user = await getUser(db, userId);
    const phone = user.provenPhone ?? toE164(user.phone ?? '');
    const boughtOnlyForHer =
      (isListed(user.email) ||
        orders.some((order) => order.userId === userId && !isCalledOff(order))) &&
      (await customersOfAccount(db, userId)).length === 1;
    if (phone ? isListed(phone) : boughtOnlyForHer) accounts.set(userId, user);
  }
  return [...accounts.values()].filter(({ role }) => role === 'user');
}

/** `proven` has only the emails that are surely hers: anyone can order with another's. */
export async function identifyCustomer(
  db: Reader,
  customer: CustomerRow,
  orders: OrderRecord[],
): Promise<{ person: Person; proven: Person }> {
  const records = [customer, ...(await mergedInto(db, customer.id))];
  const accounts = await accountsOf(db, records, orders);
  const keys = records.map(({ key }) => key);
  const provenEmails = [
    ...keys.filter((key) => key.includes('@')),
    ...accounts.flatMap(({ email, emailVerifiedAt }) => (emailVerifiedAt === null ? [] : email)),
  ];
  const contacts = [...records.map(contactOf), ...orders, ...accounts];
  const typed = unique(contacts.map(({ email }) => email).filter(Boolean));
  const others = await emailsOfOthers(db, typed, customer.id);
  const emails = unique([...provenEmails, ...typed.filter((email) => !others.includes(email))]);
  const phones = keys
    .filter((key) => !key.includes('@'))
    .flatMap((key) => [key, nationalDigits(key)]);
  const person = {
    customerIds: records.map(({ id }) => id),
    userIds: accounts.map(({ id }) => id),
    orderIds: orders.map(({ id }) => id),
    pastOrderIds: (await pastOrdersOf(db, customer.id)).map(({ _id }) => _id),
    names: [...contacts, ...(await ticketsFrom(db, { phones, emails }))].map(({ name }) => name),
    phones,
    emails,
  };
  return { person, proven: { ...person, emails: provenEmails } };
}
