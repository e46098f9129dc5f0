import { msg } from '@pallu/messages';
import { conflict } from '../../../platform/errors';
import { parcelsThatAre, quantityIn } from '../parcels/contents';
import type { LineQuantity, OrderDraft, OrderRecord, Parcel, ParcelDraft } from '../tables';
import type { Editor } from '../verbs/editor';
import { movedIn, post } from './ledger';
import type { Payment } from './tables';

/** What the shopper paid at the door for it. */
export function collectedFor(order: OrderRecord, { id }: Parcel): number {
  return movedIn(order, { kind: 'collection', shipmentId: id });
}

export function remittedFor(order: OrderRecord, { id }: Parcel): number {
  return movedIn(order, { kind: 'remittance', shipmentId: id });
}

export function writtenOffFor(order: OrderRecord, { id }: Parcel): number {
  return movedIn(order, { kind: 'write-off', shipmentId: id });
}

/** What could still come for it: from its courier, or by way of the shopper's door. */
export function awaitedFor(order: OrderRecord, parcel: Parcel): number {
  if (parcel.status === 'in-transit') return parcel.collect;
  return collectedFor(order, parcel) - remittedFor(order, parcel);
}

export function writeOff(editor: Editor, parcel: Parcel, isGivenUp: boolean): void {
  const amount = isGivenUp ? parcel.courierOwes : -writtenOffFor(editor.order, parcel);
  post(editor, { kind: 'write-off', provider: 'cod', shipmentId: parcel.id, amount });
}

/** Moves money between the shopper and the courier until that is what was paid at the door. */
export function setCollected(
  editor: Editor,
  parcel: Parcel,
  collected: number,
  paymentId: string | null = null,
): void {
  const amount = collected - collectedFor(editor.order, parcel);
  if (amount === 0) return;
  writeOff(editor, parcel, false);
  post(editor, { kind: 'collection', provider: 'cod', shipmentId: parcel.id, paymentId, amount });
}

/** Of a delivered parcel. A shortfall stays the courier's debt, and an excess is the shopper's money. */
export function remit(
  editor: Editor,
  parcel: ParcelDraft,
  { id: paymentId, provider }: Payment,
  { amount, reference }: { amount: number; reference: string },
): void {
  const { order } = editor;
  writeOff(editor, parcel, false);
  const excess = Math.max(0, amount - parcel.courierOwes);
  setCollected(editor, parcel, collectedFor(order, parcel) + excess, paymentId);
  post(editor, {
    kind: 'remittance',
    // No courier had what was handed over in person.
    provider:
      provider === 'cod' && parcel.dispatchedAt === null && !parcel.trackingNumber
        ? 'cash'
        : provider,
    shipmentId: parcel.id,
    paymentId,
    amount,
    reference,
  });
}

/** Once a payment for it is removed, what another seemed to pay in excess is its cash after all. */
export function reopenCash(editor: Editor, parcel: ParcelDraft): void {
  const { order } = editor;
  writeOff(editor, parcel, false);
  for (const { id: paymentId } of order.payments) {
    const collected = collectedFor(order, parcel);
    const excess = movedIn(order, { kind: 'collection', shipmentId: parcel.id, paymentId });
    const untrue = Math.min(excess, parcel.courierOwes, collected - parcel.collect);
    if (untrue > 0) setCollected(editor, parcel, collected - untrue, paymentId);
  }
}

/** The parcel at whose door a piece was handed back: the one that is named, or else the last to be delivered. */
export function doorParcelOf(order: OrderDraft, pieceId: string, shipmentId?: string): ParcelDraft {
  const parcel = parcelsThatAre(order, 'delivered')
    .filter((each) => each.id === (shipmentId ?? each.id) && quantityIn([each], pieceId) > 0)
    .toSorted((left, right) => (left.deliveredAt ?? 0) - (right.deliveredAt ?? 0))
    .at(-1);
  if (!parcel)
    throw conflict('wrong_state', msg('Only a delivered piece is handed back at the door.'));
  return parcel;
}

/** With this, all of a cash parcel that a courier brought has gone back with that courier. */
export function isLastHandedBack(order: OrderRecord, parcel: Parcel, last: LineQuantity): boolean {
  const { lines, collect, dispatchedAt } = parcel;
  const wasTakenIn =
    collectedFor(order, parcel) >= collect && lines.some(({ returned }) => returned > 0);
  const isLast = lines.every(
    ({ lineId, quantity, returned }) =>
      quantity - returned === (lineId === last.lineId ? last.quantity : 0),
  );
  return isLast && !wasTakenIn && collect > 0 && dispatchedAt !== null;
}

/** The courier never collected what a piece that was handed back took off the price. */
export function handBackAtDoor(editor: Editor, parcel: Parcel, unpaid: number): void {
  setCollected(editor, parcel, Math.max(0, collectedFor(editor.order, parcel) - unpaid));
}
