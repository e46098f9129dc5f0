import type { Shop } from '../../context';
import { forgetWaiters, waitsOf } from '../../modules/catalogue/waitlist';
import { pastOrdersOf } from '../../modules/imports/history';
import { forgetChanges } from '../../modules/imports/jobs';
import { forgetNoticesOf, readNoticesOf } from '../../modules/messages';
import {
  eraseNotes,
  isOpen,
  OrderChange,
  ordersOfCustomer,
  presentOrder,
  readHistory,
  type OrderRecord,
} from '../../modules/orders';
import {
  findUserByEmail,
  findUserByProvenPhone,
  listAddresses,
  presentUser,
} from '../../modules/people/accounts';
import {
  contactOf,
  deleteCustomer,
  getCustomer,
  mergedInto,
  showCustomer,
  type CustomerRow,
} from '../../modules/people/customers';
import { forgetSubscriber, isSubscribed } from '../../modules/people/newsletter';
import { anonymiseReviewsOf, reviewsOf } from '../../modules/people/reviews';
import { forgetTickets, ticketsFrom } from '../../modules/people/tickets';
import { forgetRecipients } from '../../modules/shipping';
import { toIsoTime } from '../../platform/clock';
import { unique } from '../../platform/collections';
import type { Reader, Tables, Tx } from '../../platform/db';
import { conflict } from '../../platform/errors';
import { deleteAccount } from './delete-account';

interface Person {
  keys: string[];
  phones: string[];
  emails: string[];
  accounts: Tables['users'][];
  /** As messages and consents name a person. */
  recipient: Parameters<typeof readNoticesOf>[1];
}

/**
 * Goes by the record's own phones and emails, which the seller can see and correct. An account is the
 * person's if it has proven the phone. Its email is not enough, unless it also placed one of the orders.
 */
async function identify(db: Reader, customer: CustomerRow, orders: OrderRecord[]): Promise<Person> {
  const records = [customer, ...(await mergedInto(db, customer.id))];
  const filled = (field: 'phone' | 'email'): string[] =>
    unique(records.map((record) => contactOf(record)[field]).filter(Boolean));
  const emails = filled('email');
  const accounts: Person['accounts'] = [];
  for (const email of emails) {
    const user = await findUserByEmail(db, email);
    if (user?.role === 'user' && orders.some(({ userId }) => userId === user.id))
      accounts.push(user);
  }
  const phones = records.map(({ key }) => key).filter((key) => key.startsWith('+'));
  for (const phone of phones) {
    const user = await findUserByProvenPhone(db, phone);
    if (user?.role === 'user' && !accounts.some(({ id }) => id === user.id)) accounts.push(user);
  }
  const recipient = { phones, emails, orderIds: orders.map(({ id }) => id) };
  const keys = unique([...records.map(({ key }) => key), ...emails]);
  return { keys, phones: filled('phone'), emails, accounts, recipient };
}

async function describeOrder({ db, config }: Shop, order: OrderRecord): Promise<object> {
  const history = await readHistory(db, order.id);
  return {
    ...presentOrder(order, config.apiUrl),
    history: history.map(({ kind, note, createdAt }) => ({ kind, note, at: toIsoTime(createdAt) })),
    returnRequests: order.returnRequests.map(({ kind, reason, reply }) => ({
      kind,
      reason,
      reply,
    })),
    reviews: await reviewsOf(db, order.id),
  };
}

/** Anyone can order with another's email, and must not then be handed what that person wrote. */
function ownEmailsOf(customer: CustomerRow, { emails, accounts }: Person): string[] {
  return emails.filter(
    (email) =>
      email === customer.key ||
      accounts.some((user) => user.email === email && user.emailVerifiedAt !== null),
  );
}

/** All that the shop holds about a customer, as JSON. */
export async function gatherPersonalData(shop: Shop, id: string): Promise<string> {
  const { db } = shop;
  const customer = await getCustomer(db, id);
  const orders = await ordersOfCustomer(db, customer.id);
  const person = await identify(db, customer, orders);
  const emails = ownEmailsOf(customer, person);
  const data = {
    customer: await showCustomer(db, customer.id),
    orders: await Promise.all(orders.map((order) => describeOrder(shop, order))),
    pastOrders: await pastOrdersOf(db, customer.id),
    accounts: await Promise.all(
      person.accounts.map(async (user) => ({
        ...presentUser(user),
        addresses: await listAddresses(db, user.id),
      })),
    ),
    newsletter: await isSubscribed(db, person.emails),
    tickets: await ticketsFrom(db, { ...person, emails }),
    ...(await readNoticesOf(db, { ...person.recipient, emails })),
    waitingFor: await waitsOf(db, [...person.recipient.phones, ...emails]),
  };
  // The file may be forwarded, and a token, as in a message's link, would open its order.
  const json = JSON.stringify(data, null, 2);
  return orders.reduce((text, { token }) => text.replaceAll(token, ''), json);
}

/** Issued invoices stay as they are, and each order keeps its amounts and its place of supply. */
export async function eraseCustomer(tx: Tx, id: string, actorId: string): Promise<void> {
  await tx.lock('merging-customers');
  const customer = await getCustomer(tx, id, { lock: true });
  const orders = await ordersOfCustomer(tx, customer.id, { lock: true });
  const open = orders.find(isOpen);
  if (open)
    throw conflict(
      'order_open',
      `Order ${open.number} is still open. Please finish or cancel it first.`,
    );
  const person = await identify(tx, customer, orders);
  for (const order of orders) {
    const change = new OrderChange(tx, order, { actorId });
    await eraseNotes(tx, order.id);
    await anonymiseReviewsOf(tx, order.id);
    await forgetRecipients(tx, order.id);
    change.buyer.erase();
    await change.save();
  }
  for (const { id: userId } of person.accounts) await deleteAccount(tx, userId);
  for (const email of person.emails) await forgetSubscriber(tx, email);
  await forgetNoticesOf(tx, person.recipient);
  await forgetTickets(tx, person);
  await forgetWaiters(tx, 'key', person.keys);
  const history = [
    ...(await mergedInto(tx, customer.id)).map((row) => row.id),
    ...(await pastOrdersOf(tx, customer.id)).map(({ _id }) => _id),
  ];
  await forgetChanges(tx, [customer.id, ...history]);
  await deleteCustomer(tx, customer.id);
}
