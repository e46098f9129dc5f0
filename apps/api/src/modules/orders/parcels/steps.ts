import { msg } from '@pallu/messages';
import { nameOfLine } from '@pallu/rules';
import { sum } from '../../../platform/collections';
import { conflict, type ShopError } from '../../../platform/errors';
import { requireLine, wordQuantity } from '../lines/edits';
import { type ParcelStatus, type ParcelStep, wordStatus } from '../states';
import type {
  LineQuantity,
  OrderDraft,
  OrderLineRow,
  OrderRecord,
  Parcel,
  ReturnRequest,
  ParcelDraft,
} from '../tables';
import { newPart, type Editor } from '../verbs/editor';
import {
  expectedOf,
  isHeldBack,
  parcelsThatAre,
  quantityIn,
  readyToPack,
  returnableOf,
} from './contents';
import { attachLabel } from './labels';

export type Step = Exclude<ParcelStep, 'undo'>;

/** Where each step leads, and what it acts on: the first of these that the order has. */
export const STEPS: Record<Step, { to: ParcelStatus; from: (ParcelStatus | 'unpacked')[] }> = {
  pack: { to: 'packed', from: ['unpacked'] },
  dispatch: { to: 'in-transit', from: ['packed', 'unpacked'] },
  // From the shelf too, for a piece that is handed over in person.
  deliver: { to: 'delivered', from: ['in-transit', 'packed', 'unpacked', 'refused'] },
  refuse: { to: 'refused', from: ['in-transit', 'delivered'] },
};

export function wrongState({ status }: OrderRecord): ShopError {
  return conflict(
    'wrong_state',
    msg('This order is {status}, so that cannot be done now.', { status: wordStatus(status) }),
    { status },
  );
}

/** Once some of it has come back or is promised back, how it arrived can no longer be corrected. */
export function isSettled(order: OrderRecord, parcel: Parcel): boolean {
  if (parcel.status !== 'delivered' && parcel.status !== 'refused') return false;
  // A promise, or an add-on that is back, is of this parcel only if no other can account for it.
  const others = parcelsThatAre(order, 'delivered').filter(({ id }) => id !== parcel.id);
  const isNeededFor = (line: OrderLineRow, pieceId: string): boolean => {
    const back = line.parentLineId ? line.returned : quantityIn(others, pieceId, 'returned');
    return back + expectedOf(order, line.id) > quantityIn(others, pieceId);
  };
  return parcel.lines.some(
    ({ lineId, returned }) =>
      returned > 0 ||
      order.lines.some(
        (line) => (line.parentLineId ?? line.id) === lineId && isNeededFor(line, lineId),
      ),
  );
}

export function canTakeStep(order: OrderRecord, parcel: Parcel, step: Step): boolean {
  const neverTravelled = step === 'refuse' && parcel.dispatchedAt === null;
  return STEPS[step].from.includes(parcel.status) && !isSettled(order, parcel) && !neverTravelled;
}

function openRequestsOf(order: OrderDraft): ReturnRequest[] {
  return order.returnRequests.filter(
    ({ status }) => status === 'requested' || status === 'accepted',
  );
}

function newParcel(editor: Editor, wanted: LineQuantity[]): ParcelDraft {
  const { order } = editor;
  const parcel: ParcelDraft = {
    ...newPart(editor),
    status: 'packed',
    lines: [],
    // The seller may have noted them before anything was packed.
    courier: order.parcels.length === 0 ? order.courier : '',
    trackingNumber: order.parcels.length === 0 ? order.trackingNumber : '',
    trackingUrl: '',
    waived: 0,
    collect: 0,
    courierOwes: 0,
    unsure: 0,
    packedBy: editor.actorId,
    dispatchedBy: null,
    dispatchedAt: null,
    deliveredAt: null,
  };
  order.parcels.push(parcel);
  for (const { lineId, quantity } of wanted) {
    const line = requireLine(order, lineId);
    if (isHeldBack(order, lineId))
      throw conflict(
        'held_back',
        msg('{name} waits until the return arrives.', { name: nameOfLine(line) }),
      );
    const ready = readyToPack(order).find((each) => each.lineId === lineId)?.quantity ?? 0;
    if (quantity > ready)
      throw conflict(
        'already_packed',
        ready === 0
          ? msg('None of {name} is left to send.', { name: nameOfLine(line) })
          : msg('Only {quantity} of {name} is left to send.', {
              quantity: wordQuantity(line, ready),
              name: nameOfLine(line),
            }),
      );
    const listed = parcel.lines.find((each) => each.lineId === lineId);
    if (listed) listed.quantity += quantity;
    else parcel.lines.push({ lineId, quantity, returned: 0 });
  }
  attachLabel(order, parcel);
  return parcel;
}

export interface ParcelChoice {
  shipmentId?: string;
  /** For a new parcel of only these. */
  lines?: LineQuantity[];
}

export function requireParcel(order: OrderDraft, shipmentId: string | undefined): ParcelDraft {
  const parcel = order.parcels.findLast(({ id }) => id === (shipmentId ?? id));
  if (!parcel)
    throw conflict('order_changed', msg('That parcel is not part of this order any more.'));
  return parcel;
}

/** The parcels that a step is for. None, if it has been taken already. */
export function chooseParcels(
  editor: Editor,
  step: Step,
  { shipmentId, lines }: ParcelChoice,
): ParcelDraft[] {
  const { order } = editor;
  const { to, from } = STEPS[step];
  if (lines && from.includes('unpacked')) return [newParcel(editor, lines)];
  const among = shipmentId ? [requireParcel(order, shipmentId)] : order.parcels;
  for (const state of from) {
    if (state === 'unpacked' && !shipmentId && readyToPack(order).length > 0)
      return [newParcel(editor, readyToPack(order))];
    const parcels = among.filter(
      (parcel) => parcel.status === state && canTakeStep(order, parcel, step),
    );
    // A second tap must not go on to correct another parcel.
    const isCorrection = state === 'delivered' || state === 'refused';
    if (parcels.length > 0 && !(isCorrection && among.some(({ status }) => status === to)))
      return parcels;
  }
  if (among.some(({ status }) => status === to) && (shipmentId ?? order.status !== 'returned'))
    return [];
  throw wrongState(order);
}

/** What turns out never to have been delivered cannot be sent back. */
export function dropMootRequests(order: OrderDraft): void {
  const delivered = parcelsThatAre(order, 'delivered');
  for (const request of openRequestsOf(order))
    if (request.lines.some(({ lineId, quantity }) => quantityIn(delivered, lineId) < quantity))
      request.status = 'withdrawn';
}

/** Takes a parcel one step back. One that was only packed, or was handed over, goes back on the shelf. */
export function undoParcelStep(order: OrderDraft, parcel: ParcelDraft): void {
  if (isSettled(order, parcel))
    throw conflict(
      'wrong_state',
      msg('Some of this parcel has come back or is being exchanged, so this cannot be undone.'),
    );
  if (parcel.dispatchedAt === null) order.parcels = order.parcels.filter((each) => each !== parcel);
  else if (parcel.status === 'in-transit')
    Object.assign(parcel, { status: 'packed', dispatchedAt: null, unsure: 0 });
  else Object.assign(parcel, { status: 'in-transit', waived: 0, deliveredAt: null });
  dropMootRequests(order);
}

export function requireReturnable(line: OrderLineRow, quantity: number, left: number): void {
  if (quantity <= left) return;
  if (left > 0)
    throw conflict(
      'already_returned',
      msg('Only {quantity} of {name} can still be returned.', {
        quantity: wordQuantity(line, left),
        name: line.name,
      }),
    );
  throw line.returned > 0
    ? conflict('already_returned', msg('{name} has already been returned.', { name: line.name }))
    : conflict(
        'wrong_state',
        msg('{name} has not been delivered, or is being exchanged already.', { name: line.name }),
      );
}

/** A request is over once all that it named is back, beyond what earlier requests named. */
function completeRequests(order: OrderDraft, received: OrderLineRow): void {
  for (const request of openRequestsOf(order)) {
    const named = order.returnRequests.flatMap((each) =>
      each === request || each.status === 'completed' ? each.lines : [],
    );
    const isIn = ({ lineId }: LineQuantity): boolean =>
      sum(order.lines, (line) => (line.id === lineId ? line.returned : 0)) >=
      sum(named, (each) => (each.lineId === lineId ? each.quantity : 0));
    if (request.lines.some(({ lineId }) => lineId === received.id) && request.lines.every(isIn))
      request.status = 'completed';
  }
}

/** Goods are back in the seller's hands: `from` one parcel or else a refused one first, and toward any exchange that waits for them. */
export function receiveGoods(
  order: OrderDraft,
  line: OrderLineRow,
  quantity: number,
  { forExchange = true, from }: { forExchange?: boolean; from?: ParcelDraft } = {},
): void {
  requireReturnable(line, quantity, returnableOf(order, line));
  line.returned += quantity;
  const entries = [
    ...(from ? [from] : []),
    ...parcelsThatAre(order, 'refused'),
    ...parcelsThatAre(order, 'delivered'),
  ].flatMap(({ lines }) => lines);
  const refused = (): number => quantityIn(parcelsThatAre(order, 'refused'), line.id, 'returned');
  const refusedBefore = refused();
  let unplaced = quantity;
  for (const entry of entries.filter(({ lineId }) => lineId === line.id)) {
    const taken = Math.min(unplaced, entry.quantity - entry.returned);
    entry.returned += taken;
    unplaced -= taken;
  }

  completeRequests(order, line);

  // An exchange waits for a piece that she has, which a refused parcel does not bring.
  let unclaimed = forExchange ? quantity - (refused() - refusedBefore) : 0;
  for (const exchange of order.amendments.filter(({ status }) => status === 'awaiting')) {
    const { returns } = exchange.changes;
    for (const entry of returns.filter(({ lineId }) => lineId === line.id)) {
      const taken = Math.min(unclaimed, entry.quantity - entry.received);
      entry.received += taken;
      unclaimed -= taken;
    }
    if (returns.every((entry) => entry.received === entry.quantity)) exchange.status = 'done';
  }
}
