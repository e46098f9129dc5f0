import { counted, formatMoney } from '@pallu/rules';
import type { QueueRow } from '@pallu/sdk';
import type { Question } from '../../../components/confirm';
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
      label: `Try ${counted(failed.length, 'delivery', 'deliveries')} again`,
      doing: 'Telling the courier',
      done: 'to be tried again',
      parcels: failed,
      send: oneByOne(({ booking }) => answerFailedDelivery(booking?._id ?? '', 'try-again')),
    };
  return {
    label: 'Mark dealt with',
    question: {
      title: 'Dealt with?',
      message: 'Their warnings go from this list. Nothing else about the orders changes.',
      action: 'Dealt with',
    },
    doing: 'Putting them away',
    done: 'dealt with',
    parcels: selected,
    send: oneByOne(async ({ id, attention = [] }) => {
      if (attention.includes('problem')) await putProblemAway(id);
      if (attention.some((reason) => reason !== 'problem'))
        throw new Error('This one needs a step on its order. Open it by its number.');
    }),
  };
}

function outcomeOfClaims(claims: QueueRow[]): string {
  const outcomes = claims.map(({ labelCode, orderStatus = 'pending' }) => {
    const ended = CALLED_OFF_CLAIMS[orderStatus];
    if (ended) return `#${labelCode}: ${ended}`;
    return (
      orderStatus === 'pending' &&
      'An order that was waiting for it is confirmed, and its customer is told.'
    );
  });
  return ['Each payment is recorded.', ...new Set(outcomes.filter(Boolean))].join(' ');
}

/** What each queue's button does with a selection. */
export const MAIN_ACTIONS: Record<
  Exclude<QueueName, 'toHandOver'>,
  (parcels: QueueRow[]) => MainAction
> = {
  payments: (parcels) => ({
    label: `Confirm ${counted(parcels.length, 'payment')}`,
    question: {
      title: `Has ${formatMoney(totalOf(parcels))} reached you?`,
      message: outcomeOfClaims(parcels),
      action: 'Yes, confirm',
    },
    doing: 'Confirming',
    done: 'confirmed',
    noun: 'payment',
    parcels,
    send: confirmPayments,
  }),
  toStitch: (parcels) => ({
    label: `Mark ${parcels.length} stitched`,
    doing: 'Marking',
    done: 'ready to pack',
    parcels,
    send: (batch) => takeSteps('stitch', keysOf(batch)),
  }),
  toPack: (parcels) => ({
    label: `Mark ${parcels.length} packed`,
    doing: 'Packing',
    done: 'packed',
    parcels,
    send: (batch) => takeSteps('pack', keysOf(batch)),
  }),
  toCollect: (parcels) => ({
    label: `Mark ${parcels.length} collected`,
    question: {
      title: `${counted(parcels.length, 'parcel')} collected?`,
      message: 'Whatever is still owed is then listed under “COD pending”.',
      action: 'Yes, collected',
    },
    doing: 'Marking',
    done: 'collected',
    parcels,
    send: (batch) => takeSteps('deliver', keysOf(batch)),
  }),
  onTheWay: (parcels) => ({
    label: `Mark ${parcels.length} delivered`,
    question: {
      title: `${counted(parcels.length, 'parcel')} delivered?`,
      message: 'Any cash that the courier collected is then awaited.',
      action: 'Yes, delivered',
    },
    doing: 'Marking',
    done: 'delivered',
    parcels,
    send: (batch) => takeSteps('deliver', keysOf(batch)),
  }),
  cash: (parcels) => ({
    label: `${formatMoney(totalOf(parcels))} received`,
    question: {
      title: `Has ${formatMoney(totalOf(parcels))} reached you?`,
      message: `It is recorded as the cash for ${counted(parcels.length, 'parcel')}.`,
      action: 'Yes, record it',
    },
    doing: 'Recording',
    done: 'paid',
    parcels,
    send: receiveCash,
  }),
  problems: solveProblems,
};
