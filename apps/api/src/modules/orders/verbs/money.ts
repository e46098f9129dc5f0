import { msg } from '@pallu/messages';
import { sum } from '../../../platform/collections';
import { toFlag } from '../../../platform/db';
import { conflict, invalid } from '../../../platform/errors';
import { ONLINE, type PaymentMethod } from '../../site/settings';
import { goesAbroad } from '../destination';
import { amountDueOf } from '../money/balance';
import { LAPSED } from '../money/credit';
import { remit, reopenCash } from '../money/door-cash';
import { paidBy, post, signedAmountOf } from '../money/ledger';
import {
  applyPayTerms,
  earnsPayNow,
  requireNoClaimOfPayNow,
  wasEverPrepaid,
  type PayTerms,
} from '../money/pay-now';
import { claimsOf, findClaim, isRemovable, paymentsThatAre } from '../money/payments';
import type { Movement, Payment, Provider, Refund } from '../money/tables';
import { parcelsGone } from '../parcels/contents';
import { requireParcel } from '../parcels/steps';
import { creditRefund, type RefundReason } from '../returns/refund-credits';
import { newPart, type Editor } from './editor';

/** Money that has reached the seller. */
export interface Receipt extends Pick<Payment, 'provider' | 'reference' | 'amount'> {
  charged?: number;
  /** Whose store credit it is. */
  customerId?: string;
  /** Of the claim that it answers, which may have no reference. */
  screenshotId?: string | null;
  /** The parts of it that are delivered parcels' cash from the door. The rest is from the shopper herself. */
  forParcels?: { shipmentId: string; amount: number; reference?: string }[];
}

/** What goes back in one way. */
export type RefundPart = Pick<Refund, 'paymentId' | 'gatewayId' | 'amount' | 'status'> & {
  provider: Provider;
  customerId?: string;
};

/** Whoever has an order's link can make claims, so there is an end to them. */
const MAX_CLAIMS = 5;

/** How the order is to be paid, and its claims, payments and refunds. */
export class MoneyVerbs {
  readonly #editor: Editor;

  constructor(editor: Editor) {
    this.#editor = editor;
  }

  /** For an order that is not yet confirmed. The seller's own demand for an advance outlasts the choice. */
  chooseMethod(method: PaymentMethod): void {
    this.#editor.edit((order) => {
      const advance = order.channel === 'chat' ? order.advance : 0;
      const restOnDelivery = method === 'cod' ? 1 : null;
      Object.assign(order, { paymentMethod: method, awaits: null, risk: null });
      Object.assign(order, { advance, restOnDelivery });
    });
  }

  setPayTerms(terms: PayTerms): void {
    this.#editor.edit((order) => applyPayTerms(order, terms));
  }

  /** Whether parcels collect what is still owed, or wait until it is paid. */
  takeRestOnDelivery(onDelivery: boolean): void {
    const { order } = this.#editor;
    if (onDelivery && goesAbroad(order))
      throw invalid('restOnDelivery', msg('No courier collects cash abroad.'));
    if (onDelivery && order.restOnDelivery === 0) requireNoClaimOfPayNow(order);
    this.#editor.edit(() => (order.restOnDelivery = toFlag(onDelivery)));
    if (parcelsGone(order).length > 0 || amountDueOf(order) === 0) return;
    if (!onDelivery && order.paymentMethod === 'cod') this.#waiveCod();
    else if (onDelivery) this.#restoreCod();
    if (onDelivery && order.amendments.length === 0) order.paymentMethod = 'cod';
    else if (!onDelivery && order.paymentMethod === 'cod')
      order.paymentMethod = paymentsThatAre(order, 'received').at(-1)?.provider ?? null;
  }

  /** `replaces` is a claim that she got wrong. Its days of waiting carry over. */
  claim(said: Pick<Payment, 'reference' | 'amount' | 'screenshotId'>, replaces?: string): void {
    const mistyped = this.#claimed(replaces);
    if (mistyped) this.#editor.edit(() => Object.assign(mistyped, said));
    else if (claimsOf(this.#editor.order).length < MAX_CLAIMS)
      this.#add({ provider: 'upi', status: 'claimed', ...said });
    else throw conflict('too_many', msg('Please wait until we have checked your other payments.'));
  }

  /** False unless such a claim is waiting. */
  answerClaim(name: string, answer: { status: 'rejected' } | { overdue: 1 }): boolean {
    const claim = this.#claimed(name);
    if (claim) this.#editor.edit(() => Object.assign(claim, answer));
    return claim !== undefined;
  }

  /** Money that the gateway took, but not as the shop asked. It moves nothing. */
  turnAway(reference: string, amount: number): void {
    this.#add({ provider: ONLINE, status: 'rejected', reference, amount: Math.max(1, amount) });
  }

  /** It answers the claim with its screenshot or reference, and no other. */
  receive(receipt: Receipt): void {
    const { provider, reference, amount, charged = amount, forParcels = [], customerId } = receipt;
    const { order, now } = this.#editor;
    const fields = { provider, reference, amount, status: 'received', createdAt: now } as const;
    const claim = provider === 'upi' ? this.#claimed(receipt.screenshotId ?? reference) : undefined;
    const claimedAt = claim?.createdAt;
    const payment: Payment = claim ? Object.assign(claim, fields) : this.#add(fields);
    payment.charged = charged === amount ? null : charged;

    let own = amount;
    for (const { shipmentId, amount: part, reference: payout } of forParcels) {
      const cash = { amount: part, reference: payout ?? reference ?? '' };
      const parcel = requireParcel(order, shipmentId);
      remit(this.#editor, parcel, payment, cash);
      own -= part;
    }
    if (own === 0) return;
    if (earnsPayNow(order, own, claimedAt)) this.#waiveCod();
    const entry = { provider, paymentId: payment.id, reference: reference ?? '' };
    const offer = Math.max(0, amount - charged);
    post(this.#editor, { ...entry, kind: 'payment', amount: own - offer, customerId });
    post(this.#editor, { ...entry, kind: 'offer', amount: offer });
    const isPrepaid = amountDueOf(order) === 0 && parcelsGone(order).length === 0;
    // Credit is the way to pay only where there is no other.
    const inMoney = order.paid - paidBy(order, 'credit');
    const isFirst = provider === 'credit' ? isPrepaid && inMoney === 0 : inMoney === own;
    const isFirstWay = order.paymentMethod === 'cod' ? isPrepaid : isFirst;
    if (isFirstWay) order.paymentMethod = provider;
  }

  noteFee(reference: string, fee: number): void {
    for (const payment of paymentsThatAre(this.#editor.order, 'received'))
      if (payment.provider === ONLINE && payment.reference === reference) payment.fee = fee;
  }

  /** Undoes a payment that was recorded in error, and the price for paying now if it earned that. */
  remove(paymentId: string, hasLapsed = false): Readonly<Payment> | undefined {
    const { order } = this.#editor;
    const payment = paymentsThatAre(order, 'received').find(({ id }) => id === paymentId);
    if (!payment) return undefined;
    if (!isRemovable(order, payment))
      throw conflict(
        'wrong_state',
        msg('A payment that was made online, or has been refunded from, cannot be removed.'),
      );
    payment.status = 'removed';
    for (const movement of order.movements
      .filter((each) => each.paymentId === paymentId)
      .reverse()) {
      const amount = -signedAmountOf(movement);
      // An excess that the seller has since corrected is not taken off twice.
      const held = order.parcels.find(({ id }) => id === movement.shipmentId)?.courierOwes ?? 0;
      const most = movement.kind === 'collection' ? Math.max(amount, -held) : amount;
      post(this.#editor, { ...movement, amount: most, ...(hasLapsed && { reference: LAPSED }) });
    }
    for (const parcel of order.parcels)
      if (
        order.movements.some(
          (each) => each.paymentId === paymentId && each.shipmentId === parcel.id,
        )
      )
        reopenCash(this.#editor, parcel);
    const gone = parcelsGone(order);
    const isOnDelivery =
      gone.length > 0 ? gone.some(({ collect }) => collect > 0) : order.restOnDelivery !== 0;
    if (isOnDelivery) this.#restoreCod();
    return payment;
  }

  /** Counts a refund from the moment that it is asked for, so that two at once cannot exceed what was paid. */
  refund(parts: RefundPart[], reason: RefundReason): Readonly<Refund>[] {
    const { order } = this.#editor;
    creditRefund(
      order,
      sum(parts, (part) => part.amount),
      reason,
    );
    return parts.map(({ provider, customerId, ...part }) => {
      const purpose = reason.purpose ?? null;
      const toCredit = toFlag(provider === 'credit');
      const refund: Refund = { ...newPart(this.#editor), ...part, purpose, toCredit, delayed: 0 };
      order.refunds.push(refund);
      post(this.#editor, { kind: 'refund', provider, customerId, amount: part.amount });
      return refund;
    });
  }

  /** Only a pending refund moves, so repeated and reordered news changes nothing. One that failed is owed again. */
  updateRefund(
    id: string,
    news: Partial<Pick<Refund, 'gatewayId' | 'status' | 'delayed'>>,
  ): boolean {
    const refund = this.#editor.order.refunds.find((each) => each.id === id);
    if (refund?.status !== 'pending') return false;
    this.#editor.edit(() => Object.assign(refund, news));
    if (news.status === 'failed')
      post(this.#editor, { kind: 'refund', provider: ONLINE, amount: -refund.amount });
    return true;
  }

  /** To a reseller or, below nought, from her. One that undoes another has that one's id as its `reference`. */
  payMargin(payout: Pick<Movement, 'provider' | 'amount' | 'reference'>): void {
    post(this.#editor, { ...payout, kind: 'payout' });
  }

  /** To the price for paying beforehand. An order that was placed at that price has nothing to go back to. */
  #waiveCod(): void {
    const { order } = this.#editor;
    if (order.payNowDiscount === 0) order.waivedCodFee ??= order.codFee;
    this.setPayTerms('prepaid');
  }

  #restoreCod(): void {
    const { order } = this.#editor;
    if (order.waivedCodFee === null || wasEverPrepaid(order)) return;
    this.setPayTerms({ codFee: order.waivedCodFee });
    Object.assign(order, { paymentMethod: 'cod', waivedCodFee: null, restOnDelivery: 1 });
  }

  #claimed(name: string | null | undefined): Payment | undefined {
    return findClaim(this.#editor.order, name);
  }

  #add(fields: Pick<Payment, 'provider' | 'status' | 'reference' | 'amount'>): Payment {
    const blank = { charged: null, fee: null, overdue: 0, screenshotId: null } as const;
    const payment = { ...newPart(this.#editor), ...blank, ...fields };
    this.#editor.edit((order) => order.payments.push(payment));
    return payment;
  }
}
