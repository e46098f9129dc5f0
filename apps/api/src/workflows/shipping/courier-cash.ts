import { toPaise, toRupees } from '@pallu/rules';
import type { Shop } from '../../context';
import {
  formatPaise,
  getOrder,
  parcelsNumbered,
  type OrderChange,
  type OrderRecord,
} from '../../modules/orders';
import { paymentsOf } from '../../modules/payments';
import {
  addRemittance,
  bookingsOf,
  cashOwedFor,
  readRemittanceSheet,
  remittancesOf,
  remittedFor,
  type BulkResult,
  type Remittance,
  type RemittanceReport,
  type RemittanceRow,
} from '../../modules/shipping';
import { sum } from '../../platform/collections';
import type { Reader } from '../../platform/db';
import { conflict } from '../../platform/errors';
import { changeOrder } from '../orders/change-order';
import { moveParcels } from '../orders/fulfil-order';
import { receivePayment } from '../payments/settle-payment';
import { forEachParcel } from './bulk';

/** `isKnownNew` is for the seller's own word, which an equal, earlier part does not make a repeat. */
type Cash = Pick<Remittance, 'shipmentId' | 'amount' | 'reference'> & { isKnownNew?: boolean };
type Verdict = Pick<RemittanceReport['rows'][number], 'outcome' | 'recorded' | 'message'>;

function nothing(outcome: Verdict['outcome'], message: string): Verdict {
  return { outcome, recorded: 0, message };
}

/** What the courier was told to collect and has not handed over, even if the order has been paid since. */
async function uncollectedOf(
  db: Reader,
  order: OrderRecord,
  shipmentId: string,
  earlier: Remittance[],
): Promise<number> {
  const booking = (await bookingsOf(db, [order.id])).find(({ slot }) => slot === shipmentId);
  if (!booking) return 0;
  const byHand = (await paymentsOf(db, order.id)).filter(
    ({ id, method, createdAt }) =>
      (method === 'cod' || method === 'cash') &&
      createdAt >= booking.createdAt &&
      !earlier.some(({ paymentId }) => paymentId === id),
  );
  return (
    booking.consignment.collect -
    remittedFor(earlier, shipmentId) -
    sum(byHand, ({ amount }) => amount)
  );
}

/** `planned` is what a preview's earlier rows would have recorded. */
async function judge(
  db: Reader,
  order: OrderRecord,
  cash: Cash,
  planned: Remittance[] = [],
): Promise<Verdict> {
  const { shipmentId, amount, reference } = cash;
  const earlier = [...(await remittancesOf(db, [order.id])), ...planned];
  // A second payout for one parcel has a reference of its own; a sheet may lack them, or gain them later.
  const isSame = (each: Remittance): boolean =>
    each.shipmentId === shipmentId &&
    (each.reference && reference ? each.reference === reference : each.amount === amount);
  if (!cash.isKnownNew && earlier.some(isSame))
    return nothing('recorded-before', 'Recorded before.');
  const parcel = order.shipments.find(({ id }) => id === shipmentId);
  if (!parcel || parcel.status === 'refused')
    return nothing(
      'refused',
      'This parcel is not marked as sent or delivered. Correct its order, then upload the sheet again.',
    );

  const ahead = sum(planned, (each) => each.amount);
  const owed = cashOwedFor(
    { ...order, paid: order.paid + ahead, balance: order.balance - ahead },
    shipmentId,
    earlier,
  );
  const recorded = Math.min(
    amount,
    Math.max(owed, await uncollectedOf(db, order, shipmentId, earlier)),
  );
  if (recorded === 0 && owed === 0)
    return nothing('recorded-before', 'Nothing is owed for this parcel.');
  if (amount === owed) return { outcome: 'paid', recorded, message: 'Paid in full.' };
  if (amount < owed)
    return {
      outcome: 'short',
      recorded,
      message: `${formatPaise(owed - amount)} short of the ${formatPaise(owed)} owed.`,
    };
  const surplus = `${formatPaise(amount - owed)} more than was owed`;
  return {
    outcome: 'over',
    recorded,
    message:
      recorded > owed
        ? `${surplus}. The customer is due a refund.`
        : `${surplus}, which is not recorded. Ask the courier.`,
  };
}

/** A shortfall stays the courier's debt: the shopper is not asked for it. */
async function receive(shop: Shop, change: OrderChange, cash: Cash): Promise<Verdict> {
  const { tx, order } = change;
  const verdict = await judge(tx, order, cash);
  if (verdict.recorded === 0) return verdict;
  // Nobody pays at the door for a parcel that has not come.
  await moveParcels(shop, change, 'deliver', { shipmentId: cash.shipmentId });
  const known = (await paymentsOf(tx, order.id)).map(({ id }) => id);
  await receivePayment(shop, change, { method: 'cod', amount: verdict.recorded, reference: null });
  const payment = (await paymentsOf(tx, order.id)).find(({ id }) => !known.includes(id));
  const { shipmentId, amount, reference } = cash;
  await addRemittance(tx, {
    shipmentId,
    amount,
    reference,
    orderId: order.id,
    paymentId: payment?.id ?? '',
  });
  if (cash.reference || verdict.outcome !== 'paid')
    change.note(
      'courier',
      `Cash remitted${cash.reference && ` under ${cash.reference}`}. ${verdict.message}`,
    );
  return verdict;
}

/** The seller's word that a parcel's cash has come. */
export function receiveCash(
  shop: Shop,
  actorId: string,
  parcels: { id: string; shipmentId: string; amount: number }[],
): Promise<BulkResult> {
  return forEachParcel(shop, parcels, ({ id, shipmentId, amount }) =>
    changeOrder(shop, { id, actorId }, async (change) => {
      const owed = cashOwedFor(change.order, shipmentId, await remittancesOf(change.tx, [id]));
      if (owed === 0) return;
      if (owed !== toPaise(amount))
        throw conflict('order_changed', `The amount owed has changed to ${formatPaise(owed)}.`);
      const verdict = await receive(shop, change, {
        shipmentId,
        amount: owed,
        reference: '',
        isKnownNew: true,
      });
      if (verdict.recorded === 0) throw conflict('wrong_state', verdict.message);
    }),
  );
}

export async function importRemittances(
  shop: Shop,
  actorId: string,
  content: Buffer,
  dryRun: boolean,
): Promise<RemittanceReport> {
  const { db } = shop;
  const { rows, amountColumn } = await readRemittanceSheet(content);
  const planned: Remittance[] = [];

  async function settle(order: OrderRecord, cash: Cash): Promise<Verdict> {
    let verdict = await judge(
      db,
      order,
      cash,
      planned.filter(({ orderId }) => orderId === order.id),
    );
    if (verdict.recorded === 0) return verdict;
    if (dryRun) planned.push({ ...cash, id: '', orderId: order.id, paymentId: '', createdAt: 0 });
    else
      await changeOrder(shop, { id: order.id, actorId }, async (change) => {
        verdict = await receive(shop, change, cash);
      });
    return verdict;
  }

  async function match(row: RemittanceRow): Promise<Verdict & { order?: OrderRecord }> {
    if (row.fault) return nothing('refused', row.fault);
    const [parcel, another] = await parcelsNumbered(db, row.trackingNumber);
    if (!parcel) return nothing('unknown', 'No parcel has this tracking number.');
    if (another)
      return nothing('refused', 'Two parcels have this tracking number. Correct one of them.');
    const order = await getOrder(db, { id: parcel.orderId });
    if (row.isPending)
      return { order, ...nothing('pending', 'The sheet shows no payout or UTR for it yet.') };
    return {
      order,
      ...(await settle(order, {
        shipmentId: parcel.id,
        amount: row.amount,
        reference: row.reference,
      })),
    };
  }

  const report: RemittanceReport['rows'] = [];
  let total = 0;
  for (const row of rows) {
    const { order, outcome, recorded, message } = await match(row);
    total += recorded;
    report.push({
      row: row.row,
      trackingNumber: row.trackingNumber,
      amount: toRupees(row.amount),
      order: order ? { _id: order.id, number: order.number } : null,
      outcome,
      recorded: toRupees(recorded),
      message,
    });
    await new Promise(setImmediate);
  }
  return { amountColumn, total: toRupees(total), rows: report };
}
