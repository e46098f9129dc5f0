import { toFlag, toJson, type Tx } from '../../platform/db';
import { conflict, notFound } from '../../platform/errors';
import { newId } from '../../platform/ids';
import type { Address } from '../people/accounts';
import { mayCancel, type Actor } from './abilities';
import {
  applyAmendment,
  settingOffRefunds,
  withdrawAmendment,
  type AmendmentPlan,
} from './amendments';
import { balanceOf } from './balance';
import { eraseBuyer } from './buyers';
import { assertSound, derive, markInvoiced } from './derive';
import { goesAbroad } from './destination';
import { nextOrderNumber } from './draft';
import { refigure, requireLine, shareCharges } from './line-edits';
import {
  receiveGoods,
  requireParcel,
  takeParcelStep,
  undoParcelStep,
  wrongState,
  type ParcelChoice,
} from './parcel-steps';
import { cashToCollect } from './cash';
import { goodsOf, readyToPack, returnableOf, stitchingOf } from './parcels';
import { applyPayTerms, askedNowOf, type PayTerms } from './pay-now';
import { creditRefund, type RefundReason } from './refund-credits';
import { insertOrder, toRows, updateOrder, type OrderRows } from './save';
import { isCalledOff, type ParcelStep } from './states';
import type {
  Amendment,
  Frozen,
  LineQuantity,
  OrderDraft,
  OrderEventRow,
  OrderLineRow,
  OrderRecord,
  OrderRow,
  ReturnRequest,
  Shipment,
} from './tables';

/** The fields that nothing else follows from. */
type Details = Pick<
  OrderRow,
  | 'customerId'
  | 'name'
  | 'phone'
  | 'email'
  | 'problem'
  | 'holdUntil'
  | 'seenAt'
  | 'paymentMethod'
  | 'upiReference'
  | 'upiToConfirm'
  | 'upiGivenAt'
  | 'upiOverdue'
  | 'awaits'
  | 'risk'
  | 'advance'
  | 'businessName'
  | 'billingAddress'
  | 'deliveryNote'
  | 'lut'
  | 'shippingBill'
>;

type Tracking = Pick<Shipment, 'courier' | 'trackingNumber'>;

/** The verbs of an order that is locked, or new. Each leaves it whole; nothing is written until `save`. */
export class OrderChange {
  readonly tx: Tx;
  /** The member of staff who is acting, if one is. */
  readonly actorId: string | undefined;
  /** Set it to have the standing invoices credited and issued again. */
  reissues = false;
  readonly #order: OrderDraft;
  readonly #began: { confirmed: boolean; payable: number } | undefined;
  /** Whether the order had a parcel when this change began. */
  readonly hadParcels: boolean;
  readonly isNew: boolean;
  #saved: OrderRows | undefined;
  #events: OrderEventRow[] = [];

  constructor(
    tx: Tx,
    order: OrderRecord,
    { actorId, isNew = false }: { actorId?: string; isNew?: boolean },
  ) {
    this.tx = tx;
    this.actorId = actorId;
    this.#order = structuredClone(order) as OrderDraft;
    this.#began = isNew
      ? undefined
      : { confirmed: order.confirmedAt !== null, payable: askedNowOf(order) };
    this.isNew = isNew;
    this.hadParcels = !isNew && order.shipments.length > 0;
    this.#saved = isNew ? undefined : toRows(this.#order);
  }

  get order(): OrderRecord {
    return this.#order;
  }

  /** Whether this change has confirmed the order. */
  get confirms(): boolean {
    return !this.#began?.confirmed && this.#order.confirmedAt !== null;
  }

  /** Whether a payment link that was made before it would now ask for a wrong amount, or for none. */
  get outdatesLinks(): boolean {
    return (
      this.#began !== undefined &&
      (this.confirms || this.#began.payable !== askedNowOf(this.#order))
    );
  }

  /** Once a link has been written for the order as it now is. */
  keepLinks(): void {
    if (this.#began) this.#began.payable = askedNowOf(this.#order);
  }

  note(kind: string, note = '', dedupeKey?: string): void {
    const { order, actorId = null, tx } = this;
    this.#events.push({
      id: newId(),
      orderId: order.id,
      kind,
      note,
      actorId,
      dedupeKey: dedupeKey ?? null,
      createdAt: tx.now,
    });
  }

  /** Every other checkout waits from here until the commit, so do what can be done first. */
  async takeNumber(): Promise<void> {
    this.#order.number = await nextOrderNumber(this.tx);
  }

  set(details: Partial<Details>): void {
    this.#edit((order) => Object.assign(order, details));
  }

  /** Where it goes and whose GSTIN it bears, which between them decide its tax. Without an address it is collected. */
  redirect({ address, gstin }: { address?: Address | null; gstin?: string }): void {
    this.#edit((order) => {
      const wasAbroad = goesAbroad(order);
      if (address !== undefined) {
        order.address = address && toJson(address);
        order.collects = toFlag(address === null);
      }
      order.gstin = gstin ?? order.gstin;
      const mayChangeRate = order.taxMode === 'gst' && wasAbroad !== goesAbroad(order);
      for (const line of order.lines) refigure(order, line, mayChangeRate);
    });
  }

  setShipping(shipping: number): void {
    this.#edit((order) => {
      order.shipping = shipping;
      shareCharges(order);
    });
  }

  setPayTerms(terms: PayTerms): void {
    this.#edit((order) => applyPayTerms(order, terms));
  }

  eraseBuyer(): void {
    this.#edit(eraseBuyer);
  }

  /** How much of a line's quantity it has taken from stock, and could give back. */
  holdStock(lineId: string, stockTaken: number): void {
    for (const line of this.#order.lines) if (line.id === lineId) line.stockTaken = stockTaken;
  }

  confirm(note = ''): void {
    if (this.#order.confirmedAt !== null || this.#order.status === 'cancelled')
      throw wrongState(this.#order);
    this.#become({ status: 'processing', confirmedAt: this.tx.now }, note);
  }

  /** For a confirmation that rested on a payment which never came. */
  unconfirm(note: string): void {
    for (const line of this.#order.lines) line.invoiced = 0;
    this.#become({ status: 'pending', confirmedAt: null }, note);
  }

  callOff(status: 'cancelled' | 'expired', actor: Actor, note = ''): void {
    if (!mayCancel(this.#order, actor)) throw wrongState(this.#order);
    this.#order.shipments = [];
    this.#become({ status }, note);
  }

  /** Gives the parcels that it moved: none, if the step had been taken. */
  ship(step: Exclude<ParcelStep, 'undo'>, choice: ParcelChoice): Frozen<Shipment>[] {
    if (this.#order.confirmedAt === null || isCalledOff(this.#order)) throw wrongState(this.#order);
    // An order that is being sent is no longer new, though it was never opened in the list.
    this.set({ seenAt: this.#order.seenAt ?? this.tx.now });
    return this.#edit((order) => takeParcelStep(order, step, choice, this.tx.now));
  }

  /** Of the latest parcel, unless one is named. Gives the parcel as it was. */
  undoStep(shipmentId?: string): Frozen<Shipment> {
    const parcel = requireParcel(this.#order, shipmentId);
    const before = { ...parcel };
    this.#edit((order) => undoParcelStep(order, parcel));
    return before;
  }

  /** Before there is a parcel, the order keeps them for its first. */
  track(
    { courier, trackingNumber, trackingUrl }: Partial<Tracking & Pick<Shipment, 'trackingUrl'>>,
    shipmentId?: string,
  ): Tracking {
    return this.#edit((order) => {
      const subject =
        (shipmentId ?? order.shipments.length) ? requireParcel(order, shipmentId) : order;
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

  /** Gives the add-ons that it changed. */
  markStitched(isDone: boolean): OrderLineRow[] {
    const lines = stitchingOf(this.#order).filter(({ stitched }) => stitched !== toFlag(isDone));
    for (const line of lines) line.stitched = toFlag(isDone);
    return lines;
  }

  /** Invoices what is about to be packed, so that its invoice can be printed with its label. */
  invoiceNow(): void {
    const ready = readyToPack(this.#order).map(({ lineId }) => lineId);
    for (const line of this.#order.lines)
      if (line.quantity > 0 && ready.includes(line.parentLineId ?? line.id)) line.invoiced = 1;
  }

  takeBack({ lineId, quantity }: LineQuantity): void {
    this.#edit((order) => {
      settingOffRefunds(order, () => receiveGoods(order, requireLine(order, lineId), quantity));
    });
  }

  amend(plan: AmendmentPlan): Frozen<Amendment> {
    if (isCalledOff(this.#order)) throw wrongState(this.#order);
    const before = balanceOf(this.#order);
    const added = goodsOf({ lines: plan.add }).map(({ id, quantity }) => ({
      lineId: id,
      quantity,
    }));
    const amendment: Amendment = {
      ...this.#newPart(),
      status: plan.awaitReturn && plan.returns.length > 0 ? 'awaiting' : 'done',
      changes: {
        added,
        removed: plan.remove,
        returns: [],
        shipFirst: plan.shipFirst,
        requestId: plan.requestId ?? null,
        shippingAdded: 0,
        refundSetOff: 0,
      },
      difference: 0,
      actorId: this.actorId ?? null,
    };
    this.#edit((order) => applyAmendment(order, plan, amendment));
    amendment.difference = balanceOf(this.#order) - before;
    return amendment;
  }

  /** False if it had been withdrawn. */
  withdraw(amendmentId: string): boolean {
    const amendment = this.#order.amendments.find(({ id }) => id === amendmentId);
    if (!amendment) throw notFound('This order has no such exchange.');
    if (amendment.status === 'withdrawn') return false;
    this.#edit((order) => withdrawAmendment(order, amendment));
    return true;
  }

  /** A negative amount takes back a payment that was recorded in error. */
  receive(amount: number, uncharged = 0): void {
    this.#edit((order) => {
      order.paid += amount;
      order.uncharged += uncharged;
      if (amount < 0) for (const parcel of order.shipments) parcel.cameShort = 0;
    });
  }

  /** Before cash from the door is received. Where it can be for only one parcel, and is too little, the shopper owes the rest. */
  expectNoMoreThan(cash: number): void {
    const { byParcel } = cashToCollect(this.#order);
    const owing = this.#order.shipments.flatMap((parcel, index) =>
      parcel.status !== 'packed' && byParcel[index] ? { parcel, due: byParcel[index] } : [],
    );
    const [only, another] = owing;
    if (only?.parcel.status === 'delivered' && !another && cash < only.due)
      only.parcel.cameShort = 1;
  }

  /** Counts a refund from the moment that it is asked for, so that two at once cannot exceed what was paid. */
  refund(amount: number, reason: RefundReason, underWay = 0): void {
    this.#edit((order) => {
      creditRefund(order, amount, reason);
      order.refunded += amount;
      order.refunding += underWay;
    });
  }

  /** A refund that failed is owed again. */
  concludeRefund(amount: number, outcome: 'processed' | 'failed'): void {
    this.#edit((order) => {
      order.refunding -= amount;
      if (outcome === 'failed') order.refunded -= amount;
    });
  }

  requestReturn(request: Pick<ReturnRequest, 'kind' | 'lines' | 'reason' | 'photos'>): void {
    this.#edit((order) =>
      order.returnRequests.push({ ...this.#newPart(), ...request, status: 'requested', reply: '' }),
    );
  }

  /** False if it had that status already. */
  answerRequest(requestId: string, status: ReturnRequest['status'], reply?: string): boolean {
    const request = this.#order.returnRequests.find(({ id }) => id === requestId);
    if (!request) throw notFound('This order has no such request.');
    if (request.status === status) return false;
    if (request.status === 'withdrawn' || request.status === 'completed')
      throw conflict('wrong_state', `This request has been ${request.status}.`);
    const isOut = ({ lineId, quantity }: LineQuantity): boolean =>
      quantity <= returnableOf(this.#order, requireLine(this.#order, lineId));
    if (status === 'accepted' && !request.lines.every(isOut))
      throw conflict('wrong_state', 'What this request names is not with the customer any more.');
    this.#edit(() => Object.assign(request, { status, reply: reply ?? request.reply }));
    return true;
  }

  /** Returns whether there was anything to write. */
  async save(): Promise<boolean> {
    const order = this.#order;
    derive(order);
    markInvoiced(order);
    assertSound(order);
    if (order.status === 'returned' && this.#saved?.order.status !== 'returned')
      this.note('returned');
    if (order.paymentStatus !== (this.#saved?.order.paymentStatus ?? 'pending'))
      this.note(`payment-${order.paymentStatus}`);
    const [before, after, events] = [this.#saved, toRows(order), this.#events.splice(0)];
    if (!before) await insertOrder(this.tx, after, events);
    const written = !before || (await updateOrder(this.tx, before, after, events));
    order.revision = after.order.revision;
    this.#saved = after;
    return written;
  }

  #newPart(): { id: string; orderId: string; createdAt: number } {
    return { id: newId(), orderId: this.#order.id, createdAt: this.tx.now };
  }

  #become(state: Pick<OrderRow, 'status'> & Partial<OrderRow>, note: string): void {
    this.#edit((order) => Object.assign(order, state, { awaits: null, holdUntil: null }));
    this.note(state.status, note);
  }

  #edit<Result>(work: (order: OrderDraft) => Result): Result {
    const result = work(this.#order);
    derive(this.#order);
    return result;
  }
}
