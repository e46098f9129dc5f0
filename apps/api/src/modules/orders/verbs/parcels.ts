import { msg } from '@pallu/messages';
import { toFlag } from '../../../platform/db';
import { conflict } from '../../../platform/errors';
import { goesAbroad } from '../destination';
import { balanceOf } from '../money/balance';
import { setCollected, writeOff } from '../money/door-cash';
import { amountInPerson } from '../money/pay-now';
import { collectOf, hasUnsureCash, mustPayFirst, payableOf } from '../parcels/cash';
import { readyToPack } from '../parcels/contents';
import { labelFaultOf, labelOf, recordLabel } from '../parcels/labels';
import {
  chooseParcels,
  dropMootRequests,
  requireParcel,
  STEPS,
  undoParcelStep,
  wrongState,
  type ParcelChoice,
  type Step,
} from '../parcels/steps';
import { isCalledOff } from '../states';
import type { OrderRecord, Parcel, ParcelDraft } from '../tables';
import { formatPaise } from '../views/wording';
import type { Editor } from './editor';

type Tracking = Pick<ParcelDraft, 'courier' | 'trackingNumber'>;

export interface Departure extends ParcelChoice {
  /** The seller sends it with an outdated label, and it collects what that says. */
  oldLabel?: boolean;
  /** The courier says that it has the parcel, so nothing can stop it. */
  hasGone?: boolean;
}

export function requireSendable(order: OrderRecord): void {
  if (order.collects)
    throw conflict(
      'wrong_state',
      msg('The customer collects this order. To send it, give it an address.'),
    );
  if (!order.address) throw conflict('address_missing', msg('This order has no address yet.'));
  if (order.waits)
    throw conflict('waits', msg('The customer asked that this parcel wait for her next order.'));
  if (hasUnsureCash(order))
    throw conflict(
      'cod_to_check',
      msg('First open this order, and check the COD amount of its earlier parcel.'),
    );
  if (mustPayFirst(order))
    throw conflict(
      'unpaid',
      goesAbroad(order)
        ? msg('{amount} is still to be paid, and no courier collects cash abroad.', {
            amount: formatPaise(payableOf(order)),
          })
        : msg('{amount} is still to be paid, and this order is not on COD.', {
            amount: formatPaise(payableOf(order)),
          }),
    );
}

/** What a courier is told to collect: by the label that travels, if there is one. */
function amountOnLeaving(order: OrderRecord, id: string, { oldLabel, hasGone }: Departure): number {
  if (!hasGone) requireSendable(order);
  const fault = labelFaultOf(order, id);
  if (fault && !oldLabel && !hasGone)
    throw conflict(
      'label_outdated',
      msg(
        '{fault, select, amount {The amount to collect} address {The address} other {The pieces}} changed after the label was printed. Print the label again.',
        { fault },
      ),
      { shipmentId: id },
    );
  return labelOf(order, id)?.collect ?? collectOf(order, id);
}

/** Packing, labels, the journey, and the cash at the door. */
export class ParcelVerbs {
  readonly #editor: Editor;

  constructor(editor: Editor) {
    this.#editor = editor;
  }

  /** Gives the parcels that it moved: none, if the step had been taken. */
  ship(step: Step, departure: Departure): Parcel[] {
    const { order, now } = this.#editor;
    if (order.confirmedAt === null || isCalledOff(order)) throw wrongState(order);
    // An order that is being sent is no longer new, though it was never opened in the list.
    order.seenAt ??= now;
    const parcels = chooseParcels(this.#editor, step, departure);
    for (const parcel of parcels) setCollected(this.#editor, parcel, 0);
    const waived = toFlag(step === 'refuse' && balanceOf(order) > 0);
    for (const parcel of parcels) {
      if (step === 'dispatch') {
        parcel.collect = amountOnLeaving(order, parcel.id, departure);
        Object.assign(parcel, { dispatchedAt: now, dispatchedBy: this.#editor.actorId });
      } else if (step !== 'pack' && parcel.status === 'packed')
        parcel.collect = amountInPerson(order, parcel.id);
      const deliveredAt = step === 'deliver' ? now : null;
      this.#editor.edit(() =>
        Object.assign(parcel, { status: STEPS[step].to, waived, deliveredAt }),
      );
      if (step === 'deliver') setCollected(this.#editor, parcel, parcel.collect);
      if (step === 'refuse') parcel.unsure = 0;
    }
    this.#editor.edit(dropMootRequests);
    return parcels;
  }

  /** Of the latest parcel, unless one is named. Gives the parcel as it was. */
  undoStep(shipmentId?: string): Parcel {
    const parcel = requireParcel(this.#editor.order, shipmentId);
    const before = { ...parcel };
    setCollected(this.#editor, parcel, 0);
    this.#editor.edit((order) => undoParcelStep(order, parcel));
    return before;
  }

  /** Before there is a parcel, the order keeps them for its first. */
  track(
    { courier, trackingNumber, trackingUrl }: Partial<Tracking & Pick<ParcelDraft, 'trackingUrl'>>,
    shipmentId?: string,
  ): Tracking {
    return this.#editor.edit((order) => {
      const subject =
        (shipmentId ?? order.parcels.length) ? requireParcel(order, shipmentId) : order;
      // A booking's link is of its own number.
      if (
        'trackingUrl' in subject &&
        (trackingNumber ?? subject.trackingNumber) !== subject.trackingNumber
      )
        subject.trackingUrl = trackingUrl ?? '';
      return Object.assign(subject, {
        courier: courier ?? subject.courier,
        trackingNumber: trackingNumber ?? subject.trackingNumber,
      });
    });
  }

  waitForNext(waits: boolean): void {
    this.#editor.order.waits = toFlag(waits);
  }

  /** Invoices what is about to be packed, so that its invoice can be printed with its label. */
  invoiceNow(): void {
    const { order } = this.#editor;
    const ready = readyToPack(order).map(({ lineId }) => lineId);
    for (const line of order.lines)
      if (line.quantity > 0 && ready.includes(line.parentLineId ?? line.id)) line.invoiced = 1;
  }

  /** Records what is being printed or booked: for a packed parcel or, without one, for what is ready to pack. */
  label(shipmentId?: string, collect?: number): void {
    recordLabel(this.#editor.order, shipmentId, collect);
  }

  /** The seller's word: that the courier agreed to collect this or, once it is delivered, did collect it. */
  stateCash(shipmentId: string, amount: number): void {
    const { order } = this.#editor;
    const parcel = requireParcel(order, shipmentId);
    if (parcel.status !== 'in-transit' && parcel.status !== 'delivered')
      throw conflict('wrong_state', msg('This parcel is not on its way or delivered.'));
    if (amount > 0 && goesAbroad(order))
      throw conflict('wrong_state', msg('No courier collects cash abroad.'));
    if (parcel.status === 'delivered') setCollected(this.#editor, parcel, amount);
    this.#editor.edit(() => Object.assign(parcel, { collect: amount, unsure: 0 }));
  }

  /** Stops expecting what its courier still owes, or expects it again. */
  writeOff(shipmentId: string, isGivenUp: boolean): void {
    writeOff(this.#editor, requireParcel(this.#editor.order, shipmentId), isGivenUp);
  }
}
