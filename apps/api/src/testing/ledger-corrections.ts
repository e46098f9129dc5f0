import { toPaise, toRupees } from '@pallu/rules';
import { expect } from 'vitest';
import type { Answer } from './caller';

type Body = Answer['body'];

/** What the ledger makes of a release's orders, each by its id. */
export interface LedgerChanges {
  /** Cash from the door that had not reached the seller. The release counted it as the shopper's debt. */
  withCourier: Map<string, number>;
  /** Those of whose cash the release had lost sight. */
  toCheck: Set<string>;
}

const plus = (rupees: number, more: number): number => toRupees(toPaise(rupees) + toPaise(more));

export function omit(record: Body, ...fields: string[]): Body {
  return Object.fromEntries(Object.entries(record).filter(([field]) => !fields.includes(field)));
}

function correctMoney(order: Body, cash: number): Body {
  const amountDue = plus(order.amountDue, -cash);
  return {
    amountDue,
    paid: plus(order.paid, cash),
    paymentStatus: amountDue > 0 ? 'due' : 'paid',
    ...('balance' in order && { balance: amountDue }),
    ...('refundable' in order && { refundable: plus(order.refundable, cash) }),
    ...('steps' in order && { steps: expect.arrayContaining([...order.steps, 'refund']) }),
  };
}

/**
 * An order's answer, as the ledger gives it. What a parcel that has left collects, and the words
 * about payments and claims, were worked out wrongly, so they are left to tests of their own.
 */
function withLedger(recorded: Body, { withCourier, toCheck }: LedgerChanges): Body {
  let order = omit(recorded, 'revision', 'refundsOnline');
  const hasLeft = (at: number) => (order.shipments[at]?.status ?? 'packed') !== 'packed';
  const cash = withCourier.get(order._id) ?? 0;
  if (cash > 0) Object.assign(order, correctMoney(order, cash));
  if (toCheck.has(order._id)) {
    order.attention = expect.arrayContaining([...order.attention, 'cod-to-check']);
    // Nothing is asked for, or told to a packer, on a guess.
    if ('payNow' in order) order.payNow = 0;
    order.can &&= { ...order.can, payBalance: false, giveUpiReference: false };
    order.parcels &&= order.parcels.map((each: Body) => omit(each, 'slip'));
    order.shipments &&= order.shipments.map((each: Body) => ({ ...each, collect: 0 }));
    order = omit(order, 'standing', 'slip', 'whatsappUrl');
  }
  if (order.name === 'Erased') order.can &&= omit(order.can, 'reissue');
  // Release 1 showed a payment's reference only if the shopper had given it.
  if (order.channel === 'chat' && order.upiReference === null) delete order.upiReference;
  order.parcels &&= order.parcels.map((each: Body, at: number) =>
    hasLeft(at) ? omit(each, 'slip') : each,
  );
  order.shipments &&= order.shipments.map((each: Body, at: number) =>
    hasLeft(at) ? omit(each, 'collect') : each,
  );
  order.standing &&= omit(order.standing, 'payment');
  order.payments &&= order.payments.map((each: Body) =>
    each.method === 'cod' ? omit(each, 'removable') : each,
  );
  const isReworded = order.paymentStatus === 'submitted' || order.shipments?.length > 1;
  if (!isReworded) return order;
  order.can &&= omit(order.can, 'giveUpiReference');
  order.standing &&= omit(order.standing, 'text');
  return omit(order, 'payNow', 'whatsappUrl');
}

/** The answers that list or count orders, from the release's whole list. */
export function listWithLedger(
  path: string,
  body: Body,
  orders: Body[],
  changes: LedgerChanges,
): Body {
  const corrected = (order: Body) => withLedger(order, changes);
  const needAttention = orders.filter(
    ({ _id, attention }) => attention.length > 0 || changes.toCheck.has(_id),
  );
  if (path === '/api/orders?attention=true') return needAttention.map(corrected);
  if (path === '/api/orders?paymentStatus=due')
    return body.map(corrected).filter(({ paymentStatus }: Body) => paymentStatus === 'due');
  if (path === '/api/orders/export')
    return body.map((row: Body) => {
      const { paid, paymentStatus, balance } = corrected(
        orders.find(({ number }) => number === Number(row.Order)),
      );
      return {
        ...row,
        Paid: String(paid),
        Payment: paymentStatus,
        ...(row.Balance && { Balance: String(balance) }),
      };
    });
  const each = (item: Body): Body => (item?.attention ? corrected(item) : item);
  return Array.isArray(body) ? body.map(each) : each(body);
}
