import { sum } from '../../src/platform/collections';
import {
  cashByParcel,
  expectedOf,
  type OldOrder,
  type OldParcel,
  type OldPayment,
} from './release-2';

export type OpeningMovement = [
  kind: string,
  provider: string,
  from: string,
  to: string,
  amount: number,
  at: number,
  about: { shipmentId?: string; paymentId?: string; reference?: string | null },
];

export interface Opening {
  movements: OpeningMovement[];
  parcels: { id: string; collect: number; courierOwes: number; unsure: number }[];
}

const ACCOUNTS: Record<string, string> = { razorpay: 'gateway', cash: 'till' };
const accountOf = (provider: string): string => ACCOUNTS[provider] ?? 'bank';
const hasGone = ({ status }: OldParcel): boolean =>
  status === 'in-transit' || status === 'delivered';

/** The history from when a parcel first left with money owed, for as long as money stayed owed. */
function whileCashWasOut({ history }: OldOrder): OldOrder['history'] {
  let [isDue, isOut] = [false, false];
  return history.filter(({ kind }) => {
    if (kind.startsWith('payment-')) isDue = kind === 'payment-due' || kind === 'payment-submitted';
    isOut ||= isDue && (kind === 'in-transit' || kind === 'delivered');
    return isOut && isDue;
  });
}

/** Release 2 worked a parcel's cash out afresh after these, so what its label had said is not known. */
function lostSightOfCash(order: OldOrder, out: OldOrder['history']): boolean {
  const changes = [
    'return',
    'exchange',
    'exchange-withdrawn',
    'edit',
    'shipping',
    'refund',
    'refused',
  ];
  const isUnfinished =
    order.balance > 0 || order.parcels.some(({ status }) => status === 'in-transit');
  const paidAnotherWay = order.payments.some(
    ({ id, provider }) =>
      (provider === 'upi' || provider === 'razorpay') && id > (out[0]?.id ?? 'z'),
  );
  const wasCutShort = order.remittances.some(({ paymentId, amount }) =>
    order.payments.some((payment) => payment.id === paymentId && payment.amount < amount),
  );
  return (
    out.some(({ kind }) => changes.includes(kind)) ||
    (paidAnotherWay && isUnfinished) ||
    wasCutShort
  );
}

/** The movements and parcels that give an order the money that it had. */
export function openLedger(order: OldOrder): Opening {
  const out = whileCashWasOut(order);
  const gone = order.parcels.filter(hasGone);
  const isFromDoor = ({ id, provider }: OldPayment): boolean =>
    gone.length > 0 && (provider === 'cod' || (provider === 'cash' && id > (out[0]?.id ?? 'z')));
  const fromDoor = order.payments.filter(isFromDoor);
  const isAbroad = order.address?.includes('"country"') ?? false;
  const shares = cashByParcel(
    order,
    sum(fromDoor, (payment) => payment.amount),
  );
  const cash = order.parcels.map((parcel, at) => ({
    parcel,
    share: isAbroad ? 0 : (shares[at] ?? 0),
    came: 0,
  }));
  const movements: OpeningMovement[] = [];

  // Those that name their parcel first. The others fill the parcels in turn.
  const namedBy = ({ id }: OldPayment): OldOrder['remittances'][number] | undefined =>
    order.remittances.find(
      ({ paymentId, shipmentId }) =>
        paymentId === id && gone.some((each) => each.id === shipmentId),
    );
  for (const payment of fromDoor.toSorted(
    (left, right) => Number(!namedBy(left)) - Number(!namedBy(right)),
  )) {
    const { id: paymentId, provider, createdAt } = payment;
    const named = namedBy(payment);
    const among = cash.filter(
      ({ parcel }) => hasGone(parcel) && parcel.id === (named?.shipmentId ?? parcel.id),
    );
    let left = payment.amount;
    for (const each of among) {
      const part =
        each === among.at(-1) ? left : Math.min(left, Math.max(0, each.share - each.came));
      const about = { shipmentId: each.parcel.id, paymentId, reference: named?.reference };
      const [kind, from] =
        each.parcel.status === 'delivered' ? ['remittance', 'courier'] : ['payment', 'shopper'];
      movements.push([kind, provider, from, accountOf(provider), part, createdAt, about]);
      each.came += part;
      left -= part;
    }
  }

  for (const {
    id: paymentId,
    provider,
    reference,
    amount,
    charged,
    createdAt,
  } of order.payments.filter((each) => !isFromDoor(each))) {
    const came = Math.min(amount, charged ?? amount);
    movements.push([
      'payment',
      provider,
      'shopper',
      accountOf(provider),
      came,
      createdAt,
      { paymentId, reference },
    ]);
    movements.push([
      'offer',
      provider,
      'shopper',
      'offers',
      amount - came,
      createdAt,
      { paymentId, reference },
    ]);
  }
  for (const { paymentId, gatewayId, amount, status, createdAt } of order.refunds) {
    const wasCash = order.payments.some(
      ({ id, provider }) => id === paymentId && provider === 'cash',
    );
    const provider =
      gatewayId !== null || status !== 'processed' ? 'razorpay' : wasCash ? 'cash' : 'upi';
    movements.push(['refund', provider, accountOf(provider), 'shopper', amount, createdAt, {}]);
    if (status === 'failed')
      movements.push(['refund', provider, 'shopper', 'gateway', amount, createdAt, {}]);
  }

  const isUnsure = lostSightOfCash(order, out);
  let due = Math.max(0, order.balance);
  const parcels = cash.map(({ parcel, share, came }) => {
    const { id, status, cameShort, deliveredAt } = parcel;
    const toCome = hasGone(parcel) && !cameShort ? Math.min(due, Math.max(0, share - came)) : 0;
    const unsure = Number(hasGone(parcel) && (isUnsure || cameShort === 1));
    due -= toCome;
    if (status === 'delivered') {
      movements.unshift([
        'collection',
        'cod',
        'shopper',
        'courier',
        came + toCome,
        deliveredAt ?? 0,
        { shipmentId: id },
      ]);
      return { id, collect: came + toCome, courierOwes: toCome, unsure };
    }
    // A booking kept what the courier was told.
    const booked = order.bookings.find(({ slot }) => slot === id)?.consignment;
    if (booked && came === 0)
      return {
        id,
        collect: (JSON.parse(booked) as { collect: number }).collect,
        courierOwes: 0,
        unsure: 0,
      };
    // If a refusal turns out to be a mistake, the parcel was for all that it was credited.
    const refusedFor = parcel.waived && order.parcels.length === 1 ? order.total - order.paid : 0;
    return { id, collect: Math.max(toCome, refusedFor), courierOwes: 0, unsure };
  });
  return { movements: movements.filter((movement) => movement[4] > 0), parcels };
}

/** The reference that waits for the seller; or one that release 2 dropped unanswered, while it could still matter. */
export function claimOf(
  order: OldOrder,
): { reference: string; amount: number; at: number } | undefined {
  const given = order.history.findLast(({ kind }) => kind === 'upi-reference');
  const reference = order.upiToConfirm ? order.upiReference : given?.note;
  if (!reference) return undefined;
  const wasAnswered = order.history.some(
    ({ id, note }) =>
      id > (given?.id ?? '') && note.includes(reference) && !note.includes('paid twice'),
  );
  const couldMatter = order.balance > 0 || (order.upiReference === reference && order.paid > 0);
  if (!order.upiToConfirm && (wasAnswered || !couldMatter)) return undefined;
  return { reference, amount: expectedOf(order), at: order.upiGivenAt ?? given?.createdAt ?? 0 };
}

/**
 * The amounts on the labels that may be lying on the table. A booking kept its own. Printing issued
 * the invoice, so a whole order's label asked for that, less what had been paid.
 */
export function labelsOf(order: OldOrder): Record<string, string | number | null>[] {
  const { parcels, documents, payments, bookings, status } = order;
  const [invoice] = documents;
  if (!invoice || status === 'cancelled' || status === 'expired') return [];
  const paidBefore = sum(payments, ({ id, amount }) => (id < invoice.id ? amount : 0));
  const asked = Math.max(0, invoice.total - paidBefore);
  const blank = { addressee: '', contents: '' };
  if (parcels.length === 0)
    return asked > 0 ? [{ ...blank, shipmentId: null, collect: asked }] : [];
  const shares = cashByParcel(order, 0);
  return parcels.flatMap((parcel, at) => {
    if (parcel.status !== 'packed') return [];
    const booked = bookings.find(({ slot }) => slot === parcel.id)?.consignment;
    const printed = parcels.length === 1 ? asked : (shares[at] ?? 0);
    const collect = booked ? (JSON.parse(booked) as { collect: number }).collect : printed;
    return booked || collect > 0 ? [{ ...blank, shipmentId: parcel.id, collect }] : [];
  });
}
