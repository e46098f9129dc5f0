import { sum } from '../../platform/collections';
import {
  awaitedFor,
  collectedFor,
  collectOf,
  formatPaise,
  labelOf,
  paymentsThatAre,
  type OrderRecord,
} from '../orders';
import type { RemittanceRow } from './remittance-sheet';
import type { RemittanceReport } from './schemas';

/** What a row of a courier's sheet comes to. `recorded` is in paise. */
export type Verdict = Pick<RemittanceReport['rows'][number], 'outcome' | 'recorded' | 'message'>;

export function nothingRecorded(outcome: Verdict['outcome'], message: string): Verdict {
  return { outcome, recorded: 0, message };
}

/** What has come for a parcel that a courier's sheet could list. A shopper's UPI at the door is not among it. */
function remittancesFor(order: OrderRecord, shipmentId: string): OrderRecord['movements'] {
  const standing = paymentsThatAre(order, 'received').filter(({ provider }) => provider !== 'upi');
  return order.movements.filter(
    (each) =>
      each.kind !== 'collection' &&
      each.shipmentId === shipmentId &&
      standing.some(({ id }) => id === each.paymentId),
  );
}

/**
 * How much of a row is news. A row for all of a parcel's cash takes in whatever came before it. A
 * smaller one is a further payout, with a reference of its own; a sheet may lack them, or gain them later.
 */
function newsIn(
  { amount, reference }: RemittanceRow,
  earlier: OrderRecord['movements'],
  { collected, owed }: { collected: number; owed: number },
): number {
  if (reference && earlier.some((each) => each.reference === reference)) return 0;
  const unreferenced = earlier.filter((each) => !reference || !each.reference);
  if (unreferenced.some((each) => each.amount === amount)) return 0;
  if (amount >= collected) return Math.max(0, amount - sum(earlier, (each) => each.amount));
  return owed === 0 && unreferenced.length > 0 ? 0 : amount;
}

export function judgeRemittance(
  order: OrderRecord,
  shipmentId: string,
  row: RemittanceRow,
): Verdict {
  if (row.isPending)
    return nothingRecorded('pending', 'The sheet shows no payout or UTR for it yet.');
  const parcel = order.shipments.find(({ id }) => id === shipmentId);
  if (!parcel || parcel.status === 'refused')
    return nothingRecorded(
      'refused',
      'This parcel is not marked as sent or delivered. Correct its order, then upload the sheet again.',
    );
  const owed =
    parcel.status === 'packed'
      ? (labelOf(order, shipmentId)?.collect ?? collectOf(order, shipmentId))
      : awaitedFor(order, parcel);
  const collected = parcel.status === 'delivered' ? collectedFor(order, parcel) : owed;
  const earlier = remittancesFor(order, shipmentId);
  const recorded = newsIn(row, earlier, { collected, owed });
  if (recorded === 0)
    return nothingRecorded(
      'recorded-before',
      earlier.length > 0 ? 'Recorded before.' : 'The sheet shows no cash for this parcel.',
    );
  if (recorded === owed) return { outcome: 'paid', recorded, message: 'Paid in full.' };
  return recorded < owed
    ? {
        outcome: 'short',
        recorded,
        message: `${formatPaise(owed - recorded)} short of the ${formatPaise(owed)} owed.`,
      }
    : {
        outcome: 'over',
        recorded,
        message: `${formatPaise(recorded - owed)} more than was owed. That is the customer's money.`,
      };
}
