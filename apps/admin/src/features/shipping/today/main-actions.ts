import { say, t } from '@pallu/messages';
import { formatRupees } from '@pallu/rules';
import type { QueueRow } from '@pallu/sdk';
import type { Question } from '@pallu/ui/office';
import { type BulkAction, oneByOne } from '../../../components/shipping/use-bulk';
import { answerFailedDelivery } from '../../../data/bookings';
import { CALLED_OFF_CLAIMS } from '../../../data/order-words';
import {
  confirmPayments,
  keysOf,
  putProblemAway,
  receiveCash,
  takeSteps,
} from '../../../data/today';
import { type QueueName, totalOf } from './queues';

export interface MainAction extends Omit<BulkAction<QueueRow>, 'onEnd'> {
  label: string;
  /** Asked first, where the action counts money or tells a customer. */
  question?: Question;
}

function solveProblems(selected: QueueRow[]): MainAction {
  const failed = selected.filter(({ booking }) => booking);
  if (failed.length > 0)
    return {
      label: t('{count, plural, one {Try # delivery again} other {Try # deliveries again}}', {
        count: failed.length,
      }),
      doing: t('Telling the courier'),
      done: (count) =>
        t('{count, plural, one {# order to be tried again} other {# orders to be tried again}}', {
          count,
        }),
      parcels: failed,
      send: oneByOne(({ booking }) => answerFailedDelivery(booking?._id ?? '', 'try-again')),
    };
  return {
    label: t('Mark solved'),
    question: {
      title: t('Are these solved?'),
      message: t('Their warnings go from this list. Nothing else about the orders changes.'),
      action: t('Yes, solved'),
    },
    doing: t('Marking'),
    done: (count) =>
      t('{count, plural, one {# order marked solved} other {# orders marked solved}}', { count }),
    parcels: selected,
    send: oneByOne(async ({ id, attention = [] }) => {
      if (attention.includes('problem')) await putProblemAway(id);
      if (attention.some((reason) => reason !== 'problem'))
        throw new Error(t('This one needs a step on its order. Open it by its number.'));
    }),
  };
}

function outcomeOfClaims(claims: QueueRow[]): string {
  const outcomes = claims.map(({ labelCode, orderStatus = 'pending' }) => {
    const ended = CALLED_OFF_CLAIMS[orderStatus];
    if (ended) return `#${labelCode}: ${say(ended)}`;
    return (
      orderStatus === 'pending' &&
      t('An order that was waiting for it is confirmed, and its customer is told.')
    );
  });
  return [t('Each payment is recorded.'), ...new Set(outcomes.filter(Boolean))].join(' ');
}

/** What each queue's button does with a selection. */
export const MAIN_ACTIONS: Record<
  Exclude<QueueName, 'toHandOver' | 'booked'>,
  (parcels: QueueRow[]) => MainAction
> = {
  payments: (parcels) => ({
    label: t('{count, plural, one {Confirm # payment} other {Confirm # payments}}', {
      count: parcels.length,
    }),
    question: {
      title: t('Has {amount} reached you?', { amount: formatRupees(totalOf(parcels)) }),
      message: outcomeOfClaims(parcels),
      action: t('Yes, confirm'),
    },
    doing: t('Confirming'),
    done: (count) =>
      t('{count, plural, one {# payment confirmed} other {# payments confirmed}}', { count }),
    parcels,
    send: confirmPayments,
  }),
  toStitch: (parcels) => ({
    label: t('Mark {count} stitched', { count: parcels.length }),
    doing: t('Marking'),
    done: (count) =>
      t('{count, plural, one {# order ready to pack} other {# orders ready to pack}}', { count }),
    parcels,
    send: (batch) => takeSteps('stitch', keysOf(batch)),
  }),
  toPack: (parcels) => ({
    label: t('Mark {count} packed', { count: parcels.length }),
    doing: t('Packing'),
    done: (count) => t('{count, plural, one {# order packed} other {# orders packed}}', { count }),
    parcels,
    send: (batch) => takeSteps('pack', keysOf(batch)),
  }),
  toCollect: (parcels) => ({
    label: t('Mark {count} collected', { count: parcels.length }),
    question: {
      title: t('{count, plural, one {# parcel collected?} other {# parcels collected?}}', {
        count: parcels.length,
      }),
      message: t('Whatever is still owed is then listed under “COD pending”.'),
      action: t('Yes, collected'),
    },
    doing: t('Marking'),
    done: (count) =>
      t('{count, plural, one {# order collected} other {# orders collected}}', { count }),
    parcels,
    send: (batch) => takeSteps('deliver', keysOf(batch)),
  }),
  onTheWay: (parcels) => ({
    label: t('Mark {count} delivered', { count: parcels.length }),
    question: {
      title: t('{count, plural, one {# parcel delivered?} other {# parcels delivered?}}', {
        count: parcels.length,
      }),
      message: t('Any cash that the courier collected is then listed under “COD pending”.'),
      action: t('Yes, delivered'),
    },
    doing: t('Marking'),
    done: (count) =>
      t('{count, plural, one {# order delivered} other {# orders delivered}}', { count }),
    parcels,
    send: (batch) => takeSteps('deliver', keysOf(batch)),
  }),
  cash: (parcels) => ({
    label: t('{amount} received', { amount: formatRupees(totalOf(parcels)) }),
    question: {
      title: t('Has {amount} reached you?', { amount: formatRupees(totalOf(parcels)) }),
      message: t(
        '{count, plural, one {It is recorded as the cash for # parcel.} other {It is recorded as the cash for # parcels.}}',
        { count: parcels.length },
      ),
      action: t('Yes, record it'),
    },
    doing: t('Recording'),
    done: (count) => t('{count, plural, one {# order paid} other {# orders paid}}', { count }),
    parcels,
    send: receiveCash,
  }),
  problems: solveProblems,
};
