import { toRupees } from '@pallu/rules';
import { groupBy, inParts, sum, unique } from '../../../platform/collections';
import type { Reader } from '../../../platform/db';
import {
  amountDueOf,
  cashToCome,
  collectOf,
  parcelsThatAre,
  readOrders,
  signedAmountOf,
  type OrderRecord,
  type Parcel,
  type Provider,
} from '../../orders';
import { ONLINE } from '../../site/settings';
import { documentsOfOrders, leftOf, type Document } from '../invoices';

const WAYS: Record<Provider, string> = {
  [ONLINE]: 'Online',
  upi: 'UPI',
  cash: 'Cash',
  cod: 'COD',
  credit: 'Store credit',
};
const TO_COLLECT = 'COD to collect';
const ORDERS_AT_ONCE = 50;

type Movement = OrderRecord['movements'][number];

/** An amount that has yet to be set against an invoice, with the words for it. */
interface Sum {
  way: string;
  left: number;
}

/** A line of an invoice, with the parts of it that nothing has yet been set against. */
interface Slot {
  invoiceId: string;
  pieceId: string;
  charged: number;
  credited: number;
  /** What a later invoice charges again. Its payment is shown there. */
  replaced: Sum[];
  covered: Sum[];
}

function slotsOf(order: OrderRecord, documents: Document[]): Slot[] {
  const invoices = documents.filter(({ originalId }) => originalId === null);
  return invoices.flatMap((invoice, index) => {
    const left = leftOf(invoice, documents);
    return invoice.lines.map(({ lineId, total }, at) => {
      const [again] = invoices
        .slice(index + 1)
        .flatMap(({ number, lines }) =>
          lines
            .filter((line) => line.lineId === lineId)
            .map((line) => ({ way: `Replaced by ${number}:`, left: Math.min(total, line.total) })),
        );
      const charged = again ? 0 : (left[at]?.total ?? 0);
      return {
        invoiceId: invoice.id,
        pieceId: order.lines.find(({ id }) => id === lineId)?.parentLineId ?? lineId,
        charged,
        credited: total - charged - (again?.left ?? 0),
        replaced: again ? [again] : [],
        covered: [],
      };
    });
  });
}

/** Sets the sums against that part of the slots, both in turn, and gives how much it placed. */
function cover(slots: Slot[], part: 'charged' | 'credited', sums: Sum[], most = Infinity): number {
  let placed = 0;
  for (const slot of slots) {
    for (const each of sums) {
      const amount = Math.min(slot[part], each.left, most - placed);
      if (amount <= 0) continue;
      slot.covered.push({ way: each.way, left: amount });
      slot[part] -= amount;
      each.left -= amount;
      placed += amount;
    }
  }
  return placed;
}

/** One for each payment. A payment that was removed comes to nothing. */
function sumsOf(movements: Movement[]): Sum[] {
  const payments = groupBy(movements, ({ kind, paymentId }) => `${kind} ${paymentId ?? ''}`);
  return [...payments.values()].flatMap((own) =>
    own.slice(0, 1).map(({ kind, provider }) => ({
      way: kind === 'offer' ? 'Gateway offer' : WAYS[provider],
      left: sum(own, signedAmountOf),
    })),
  );
}

/** It is COD, but for what the seller recorded as having come by UPI or in cash. */
function doorCashOf({ movements }: OrderRecord, { id, unsure }: Parcel): Sum[] {
  const own = (wanted: Movement['kind']): Movement[] =>
    movements.filter(({ kind, shipmentId }) => kind === wanted && shipmentId === id);
  const rest = sum(own('collection'), signedAmountOf) - sum(own('remittance'), signedAmountOf);
  return [...sumsOf(own('remittance')), { way: unsure ? 'COD to check' : WAYS.cod, left: rest }];
}

function coverSlots(order: OrderRecord, slots: Slot[]): void {
  const slotsIn = ({ lines }: Parcel): Slot[] =>
    slots.filter(({ pieceId }) => lines.some(({ lineId }) => lineId === pieceId));
  const others = sumsOf(order.movements.filter(({ kind }) => ['payment', 'offer'].includes(kind)));
  let [kept, refunded, due] = [order.paid - order.refunded, order.refunded, amountDueOf(order)];

  for (const parcel of parcelsThatAre(order, 'delivered')) {
    const cash = doorCashOf(order, parcel);
    kept -= cover(slotsIn(parcel), 'charged', cash);
    refunded -= cover(slotsIn(parcel), 'credited', cash);
    others.push(...cash);
  }
  for (const parcel of [...parcelsThatAre(order, 'in-transit'), ...parcelsThatAre(order, 'packed')])
    due -= cover(
      slotsIn(parcel),
      'charged',
      [{ way: TO_COLLECT, left: collectOf(order, parcel.id) }],
      due,
    );

  // Money that has gone back paid for what was credited, and cannot pay for anything else.
  cover(slots, 'credited', others, refunded);
  // What is set off is door cash for a piece that has since been exchanged.
  cover(slots, 'charged', [...others, { way: 'Set off', left: Infinity }], kept);
  cover(slots, 'charged', [{ way: cashToCome(order) > 0 ? TO_COLLECT : 'Unpaid', left: Infinity }]);
  cover(slots, 'credited', [...others, { way: 'Credited', left: Infinity }]);
}

/** Payments come in the order of `WAYS`, and then whatever is not one. */
function word(sums: Sum[]): string {
  const ways = unique([...Object.values(WAYS), ...sums.map(({ way }) => way)]);
  return ways
    .flatMap((way) => {
      const amount = sum(sums, (each) => (each.way === way ? each.left : 0));
      return amount > 0 ? `${way} ${toRupees(amount).toFixed(2)}` : [];
    })
    .join('; ');
}

/** How each of these invoices has been paid so far, by its id. The parts add up to its total. */
export async function readPaidBy(db: Reader, documents: Document[]): Promise<Map<string, string>> {
  const paidBy = new Map<string, string>();
  const orderIds = unique(
    documents.flatMap(({ originalId, orderId }) => (originalId ? [] : orderId)),
  );
  for await (const ids of inParts(orderIds, ORDERS_AT_ONCE)) {
    const issued = groupBy(await documentsOfOrders(db, ids), ({ orderId }) => orderId);
    for (const order of await readOrders(db, ids)) {
      const slots = slotsOf(order, issued.get(order.id) ?? []);
      coverSlots(order, slots);
      for (const [id, own] of groupBy(slots, ({ invoiceId }) => invoiceId))
        paidBy.set(id, word(own.flatMap(({ covered, replaced }) => [...covered, ...replaced])));
    }
  }
  return paidBy;
}
