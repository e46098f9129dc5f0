import { msg } from '@pallu/messages';
import type { Shop } from '../../context';
import {
  isOpen,
  marginsDue,
  OrderChange,
  ordersOfCustomer,
  presentOrder,
  type OrderRecord,
} from '../../modules/orders';
import {
  creditOf,
  getCustomer,
  showCustomer,
  type CustomerRow,
} from '../../modules/people/customers';
import { erasePerson } from '../../modules/people/erasures';
import { toIsoTime } from '../../platform/clock';
import { readPersonalData, type Tx } from '../../platform/db';
import { conflict } from '../../platform/errors';
import { storeWords } from '../../platform/stored-words';
import { identifyCustomer } from './identify-customer';

/** All that the shop holds about a customer, as JSON. */
export async function gatherPersonalData({ db, config }: Shop, id: string): Promise<string> {
  const customer = await getCustomer(db, id);
  const orders = await ordersOfCustomer(db, customer.id);
  const { proven } = await identifyCustomer(db, customer, orders);
  const data = {
    customer: await showCustomer(db, customer.id),
    orders: orders.map((order) => presentOrder(order, config.apiUrl)),
    records: await readPersonalData(db, proven),
  };
  const readable = (name: string, value: unknown): unknown =>
    // eslint-disable-next-line pallu/words -- The end of a column's name
    name.endsWith('At') && typeof value === 'number' ? toIsoTime(value) : value;
  // The file may be forwarded, and a token, as in a message's link, would open its order.
  const json = JSON.stringify(data, readable, 2);
  return orders.reduce((text, { token }) => text.replaceAll(token, ''), json);
}

export async function unfileErased(tx: Tx, orders: OrderRecord[]): Promise<void> {
  for (const order of orders) {
    const change = new OrderChange(tx, order, {});
    change.buyer.erase();
    // Only a restore brings back an erased customer's order as open.
    if (isOpen(order))
      change.flag(
        storeWords(
          msg(
            'This order was finished or cancelled after the backup, and its customer was erased. Do not send it: record how it ended.',
          ),
        ),
      );
    await change.save();
  }
}

/** Issued invoices stay as they are, and each order keeps its amounts and its place of supply. */
export async function forgetCustomer(tx: Tx, customer: CustomerRow): Promise<void> {
  const orders = await ordersOfCustomer(tx, customer.id, { lock: true });
  const { person } = await identifyCustomer(tx, customer, orders);
  await unfileErased(tx, orders);
  await erasePerson(tx, person);
}

export async function eraseCustomer(tx: Tx, id: string): Promise<void> {
  await tx.lock('merging-customers');
  const customer = await getCustomer(tx, id, { lock: true });
  if ((await creditOf(tx, customer.id)) > 0)
    throw conflict('credit_due', msg('She has store credit. Please pay it out first.'));
  const open = (await ordersOfCustomer(tx, customer.id, { lock: true })).find(isOpen);
  if (open)
    throw conflict(
      'order_open',
      msg('Order {number} is still open. Please finish or cancel it first.', {
        number: open.number,
      }),
    );
  if ((await marginsDue(tx, customer.id)).length > 0)
    throw conflict('margin_due', msg('Please settle her margin first.'));
  await forgetCustomer(tx, customer);
}
