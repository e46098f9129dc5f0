import { toPaise } from '@pallu/rules';
import type { Answer } from '../caller';
import { Bill, type Line, type PayTerms } from './bill';
import { sum } from './money';
import type { Rules } from './world';

export type Shown = Answer['body'];

export interface Label {
  collect: number;
  pincode: string;
  /** As the pick list beside it names them. */
  contents: string;
  /** How far into the story it was printed. */
  printedAt: number;
}

export interface Parcel {
  id: string;
  name: string;
  holds: Map<Line, number>;
  label?: Label;
  /** Where it really is. The shop knows only what it has been told. */
  place: 'shelf' | 'courier' | 'shopper' | 'coming back' | 'back';
  /** Empty if it was handed over in person. */
  trackingNumber: string;
  /** What the courier has been told to take at the door. */
  toCollect: number;
  /** What she paid there, and what the seller has heard that she paid. */
  paidAtDoor: number;
  heardPaid: number;
  /** What has reached the seller. UPI goes straight to her, so it is on none of the courier's sheets. */
  payouts: { amount: number; reference: string; way: string }[];
  writtenOff: number;
  /** Marked as refused while money was owed, which calls off its shipping too. */
  refusedUnpaid: boolean;
}

/** Money that she sent by UPI. The shop hears of it only from her, or from the seller. */
export interface Transfer {
  reference: string;
  amount: number;
  /** The reference as she typed it, while her claim waits. */
  claimedAs?: string;
  claimedFor?: number;
  /** The payment's id, once the seller has recorded it. */
  recordedAs?: string;
}

export interface Exchange {
  id: string;
  line: Line;
  awaited: number;
  replacement: Line;
  setOff: number;
}

export const remittedFor = ({ payouts }: Parcel) => sum(payouts, ({ amount }) => amount);

/** The cash from its door that has not reached the seller, and that she has not given up. */
export const cashOutOn = (parcel: Parcel) =>
  parcel.paidAtDoor - remittedFor(parcel) - parcel.writtenOff;

/** The same, as far as the shop has been told. */
export const heardOwed = (parcel: Parcel) =>
  parcel.heardPaid - remittedFor(parcel) - parcel.writtenOff;

/** One shopper's order: the truth about it, and how the shop last showed it to the seller. */
export class Purchase {
  order: Shown;
  readonly name: string;
  readonly bill: Bill;
  /** As they were when she ordered. */
  readonly terms: { cod: PayTerms; prepaid: PayTerms };
  readonly taxedAs: string;
  /** What has left her pocket, less what has come back to it. */
  spent = 0;
  /** What the shop has been told that she paid, other than at a door. */
  recorded = 0;
  refunded = 0;
  /** Her store credit, which her orders share. */
  wallet = { credit: 0 };
  /** What of it has paid for this, and what went back when the booking expired. */
  creditHeld = 0;
  creditLapsed = 0;
  parcels: Parcel[] = [];
  parcelsPacked = 0;
  /** Printed, and not on any parcel. */
  looseLabels: Label[] = [];
  transfers: Transfer[] = [];
  /** Opened, and not paid. A bank may confirm one however late. */
  link?: { id: string; amount: number };
  /** Payments that the seller recorded, although they never came. */
  mistakes: { id: string; amount: number; account: 'bank' | 'till' }[] = [];
  /** If she has taken up the price for paying now. */
  termsBeforeOffer?: PayTerms;
  exchanges: Exchange[] = [];
  /** Whether she, the seller or the shop's rules have ever allowed cash at the door. */
  mayPayAtDoor = false;
  /** What came back and is on sale again. */
  restocked: { line: Line; quantity: number }[] = [];

  constructor(name: string, order: Shown, rules: Rules) {
    this.name = name;
    this.order = order;
    this.bill = new Bill(rules.tax === 'flat' ? rules.flatPercent : 0, (line) =>
      this.held(line, (parcel) => parcel.refusedUnpaid),
    );
    this.taxedAs = [
      rules.tax,
      rules.tax === 'flat' && rules.flatPercent,
      this.isAbroad && rules.lut,
    ].join();
    this.terms = {
      cod: { codFee: toPaise(rules.codFee), payNowPercent: 0 },
      prepaid: { codFee: 0, payNowPercent: order.channel === 'web' ? rules.payNowPercent : 0 },
    };
  }

  get path(): string {
    return `/api/orders/${this.order._id}`;
  }

  get pagePath(): string {
    return `/api/orders/by-token/${this.order.token}`;
  }

  get isOff(): boolean {
    return ['cancelled', 'expired'].includes(this.order.status);
  }

  get isAbroad(): boolean {
    return (this.order.address.country ?? 'IN') !== 'IN';
  }

  /** The price that her page shows. */
  get shownPrice(): number {
    return toPaise(this.order.total) - toPaise(this.order.credited);
  }

  get hasLeft(): boolean {
    return this.parcels.some(({ place }) => place !== 'shelf');
  }

  /** What the shop has been told that she has paid. */
  get heardPaid(): number {
    return this.recorded + sum(this.markedAs('delivered'), (parcel) => parcel.heardPaid);
  }

  /** What she must still pay, as far as the shop can know, beyond the labels that are on their way. */
  get unasked(): number {
    const onTheWay = sum(this.markedAs('in-transit'), (parcel) => parcel.toCollect);
    return this.shownPrice + this.refunded - this.heardPaid - onTheWay;
  }

  /** A reseller's margin on what her buyer keeps, as her page shows it. */
  get shownMargin(): number {
    return toPaise(this.order.resale?.margin ?? 0);
  }

  /** What the door has paid above her price, as far as the shop has been told. */
  get marginCollected(): number {
    const atDoor = this.heardPaid - this.recorded;
    const above = this.heardPaid - this.refunded - this.shownPrice;
    return Math.max(0, Math.min(this.shownMargin, atDoor, above));
  }

  /** What she has paid too much, or will have once the parcels on their way are delivered. */
  get overpaid(): number {
    const onTheWay = sum(this.markedAs('in-transit'), (parcel) => parcel.toCollect);
    const margin = Math.min(this.shownMargin, this.marginCollected + onTheWay);
    return Math.max(0, -this.unasked - margin);
  }

  shipment({ id }: Parcel): Shown {
    return this.order.shipments.find(({ _id }: Shown) => _id === id);
  }

  markedAs(status: string): Parcel[] {
    return this.parcels.filter((parcel) => this.shipment(parcel).status === status);
  }

  at(...places: Parcel['place'][]): Parcel[] {
    return this.parcels.filter(({ place }) => places.includes(place));
  }

  held(line: Line, isCounted: (parcel: Parcel) => boolean): number {
    return sum(this.parcels.filter(isCounted), ({ holds }) => holds.get(line) ?? 0);
  }

  unsent(line: Line): number {
    return line.quantity - this.held(line.piece ?? line, ({ place }) => place !== 'shelf');
  }

  /** What she has at home and has not promised back. */
  atHome(line: Line): number {
    const reachedHer = this.held(line, ({ place }) => place === 'shopper');
    const refused = this.held(line, (parcel) => parcel.place === 'back' && !parcel.refusedUnpaid);
    return reachedHer + refused - line.givenBack;
  }

  /** The packer opens a parcel that the shop no longer lists. Its label is left on her table. */
  see(order: Shown): void {
    const [was, wasOff] = [this.order.status, this.isOff];
    this.order = order;
    if (this.isOff && !wasOff) this.#giveCreditBack(was === 'pending');
    const opened = this.at('shelf').filter((parcel) => !this.shipment(parcel));
    this.parcels = this.parcels.filter((parcel) => !opened.includes(parcel));
    this.looseLabels.push(...opened.flatMap(({ label }) => label ?? []));
  }

  /** From her store credit or, below nought, back to it. */
  takeCredit(amount: number): void {
    this.wallet.credit -= amount;
    this.spent += amount;
    this.creditHeld += amount;
  }

  #giveCreditBack(wasBooking: boolean): void {
    const amount = Math.max(0, Math.min(this.creditHeld, this.recorded - this.refunded));
    this.takeCredit(-amount);
    if (wasBooking) this.recorded -= amount;
    else this.refunded += amount;
    this.creditLapsed = amount;
  }

  /** Whether this settles a COD order at the price for paying now, which holds until it is changed or leaves. */
  #takesOffer(amount: number, before: Shown): boolean {
    const { bill, terms } = this;
    const isOpen = before.paymentMethod === 'cod' && before.credited === 0 && !this.hasLeft;
    if (!isOpen || bill.isEdited || bill.payNowDiscount > 0 || !terms.prepaid.payNowPercent)
      return false;
    const { codFee } = bill;
    bill.payOn(terms.prepaid);
    const [least] = bill.price;
    bill.payOn({ codFee, payNowPercent: 0 });
    return this.recorded + amount >= least && this.recorded + amount < bill.price[0];
  }

  /** Counts a payment that the shop has just taken, and gives its id. `before` is the order until then. */
  count(amount: number, before: Shown): string {
    if (this.#takesOffer(amount, before)) {
      this.termsBeforeOffer = { codFee: this.bill.codFee, payNowPercent: 0 };
      this.bill.payOn(this.terms.prepaid);
    }
    this.recorded += amount;
    if (before.status === 'expired' && !this.isOff) {
      const again = Math.max(0, Math.min(this.creditLapsed, this.wallet.credit, this.unasked));
      this.takeCredit(again);
      this.recorded += again;
    }
    const isNew = ({ _id }: Shown) => !before.payments.some((each: Shown) => each._id === _id);
    return this.order.payments.find(isNew)?._id;
  }
}
