import { msg, type Words } from '@pallu/messages';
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

type Movements = OrderRecord['movements'];

/** What a row of a courier's sheet comes to. `recorded` is in paise. */
export type Verdict = Omit<
  Pick<RemittanceReport['rows'][number], 'outcome' | 'recorded' | 'message'>,
  'message'
> & { message: Words };

export function nothingRecorded(outcome: Verdict['outcome'], message: Words): Verdict {
  return { outcome, recorded: 0, message };
}

/** What has come for a parcel that a courier's sheet could list. A shopper's UPI at the door is not among it. */
function remittancesFor(order: OrderRecord, shipmentId: string): Movements {
  const standing = paymentsThatAre(order, 'received').filter(({ provider }) => provider !== 'upi');
  return order.movements.filter(
    (each) =>
      each.kind !== 'collection' &&
      each.shipmentId === shipmentId &&
      standing.some(({ id }) => id === each.paymentId),
  );
}

/** A sheet may lack references, or gain them later. */
function isListed({ amount, reference }: RemittanceRow, earlier: Movements): boolean {
  return earlier.some((each) =>
    reference && each.reference ? each.reference === reference : each.amount === amount,
  );
}

/** How much of a row is news. It is either a further payout, or all that has come for its parcel so far. */
function newsIn(
  { amount, reference }: RemittanceRow,
  earlier: Movements,
  { collected, owed }: { collected: number; owed: number },
): number {
  if (amount <= owed) return amount;
  if (earlier.some((each) => each.amount === amount)) return 0;
  const came = sum(earlier, (each) => each.amount);
  const isNearerTheRest = amount - owed < collected - amount && amount !== came;
  // Without references, a top-up may be one that a tick has already covered.
  const mayBeCovered = owed === 0 && earlier.some((each) => !reference || !each.reference);
  return isNearerTheRest && !mayBeCovered ? amount : Math.max(0, amount - came);
}

/** A sum that was typed for several parcels, and was short. How it fell on each is only a guess. */
function guessedAmong(order: OrderRecord, earlier: Movements): number | undefined {
  return order.payments.find(({ id: paymentId, amount }) => {
    const paidFor = order.parcels.filter(({ id }) =>
      remittancesFor(order, id).some((each) => each.paymentId === paymentId),
    );
    const isShort = amount < sum(paidFor, (parcel) => collectedFor(order, parcel));
    return paidFor.length > 1 && isShort && earlier.some((each) => each.paymentId === paymentId);
  })?.amount;
}

export function judgeRemittance(
  order: OrderRecord,
  shipmentId: string,
  row: RemittanceRow,
): Verdict {
  if (row.isPending)
    return nothingRecorded('pending', msg('The sheet shows no payout or UTR for it yet.'));
  const parcel = order.parcels.find(({ id }) => id === shipmentId);
  if (!parcel || parcel.status === 'refused')
    return nothingRecorded(
      'refused',
      msg(
        'This parcel is not marked as sent or delivered. Correct its order, then upload the sheet again.',
      ),
    );
  const owed =
    parcel.status === 'packed'
      ? (labelOf(order, shipmentId)?.collect ?? collectOf(order, shipmentId))
      : awaitedFor(order, parcel);
  const collected = parcel.status === 'delivered' ? collectedFor(order, parcel) : owed;
  const earlier = remittancesFor(order, shipmentId);
  if (isListed(row, earlier)) return nothingRecorded('recorded-before', msg('Recorded before.'));
  if (parcel.unsure)
    return nothingRecorded(
      'refused',
      msg('Open this order and check its COD amount. Then upload the sheet again.'),
    );
  const typed = guessedAmong(order, earlier);
  if (typed)
    return nothingRecorded(
      'refused',
      msg(
        'You typed {typed} for several parcels of this order. Remove that payment. Then upload the sheet again.',
        { typed: formatPaise(typed) },
      ),
    );
  const recorded = newsIn(row, earlier, { collected, owed });
  if (recorded === 0)
    return nothingRecorded(
      'recorded-before',
      earlier.length > 0
        ? msg('Recorded before.')
        : msg('The sheet shows no cash for this parcel.'),
    );
  if (recorded === owed) return { outcome: 'paid', recorded, message: msg('Paid in full.') };
  return recorded < owed
    ? {
        outcome: 'short',
        recorded,
        message: msg('{short} short of the {owed} owed.', {
          short: formatPaise(owed - recorded),
          owed: formatPaise(owed),
        }),
      }
    : {
        outcome: 'over',
        recorded,
        message: msg('{recorded} more than was owed. It counts as paid by the customer.', {
          recorded: formatPaise(recorded - owed),
        }),
      };
}
