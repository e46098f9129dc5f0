import { msg } from '@pallu/messages';
import { scale } from '../../../platform/arithmetic';
import { sum } from '../../../platform/collections';
import { fromJson, toFlag, toJson } from '../../../platform/db';
import { conflict, notFound } from '../../../platform/errors';
import { applyAmendment, withdrawAmendment, type AmendmentPlan } from '../lines/amendments';
import { ownDiscountOf, requireLine, shareCharges } from '../lines/edits';
import { marginKeptOf, shareMargin } from '../lines/margin';
import { balanceOf } from '../money/balance';
import { doorParcelOf, handBackAtDoor, isLastHandedBack, setCollected } from '../money/door-cash';
import { requireNoClaimOfPayNow } from '../money/pay-now';
import { expectedOf, goodsOf, returnableOf, stitchingOf } from '../parcels/contents';
import { receiveGoods, wrongState } from '../parcels/steps';
import { settingOffRefunds } from '../returns/refund-credits';
import { isCalledOff } from '../states';
import type {
  Amendment,
  Frozen,
  LineQuantity,
  OrderLineRow,
  ReturnRequest,
  ParcelDraft,
} from '../tables';
import { newPart, type Editor } from './editor';

/** What the order holds, what that costs, and what comes back. */
export class GoodsVerbs {
  readonly #editor: Editor;

  constructor(editor: Editor) {
    this.#editor = editor;
  }

  setShipping(shipping: number): void {
    this.#editor.edit((order) => {
      order.shipping = shipping;
      shareCharges(order);
    });
  }

  /** What a reseller's buyer pays at the door above the price. It is for an order of which nothing has left. */
  setMargin(margin: number): void {
    this.#editor.edit((order) => shareMargin(order.lines, margin));
  }

  /** How much of a line's quantity it has taken from stock, and could give back. */
  holdStock(lineId: string, stockTaken: number): void {
    for (const line of this.#editor.order.lines)
      if (line.id === lineId) line.stockTaken = stockTaken;
  }

  /** Gives the add-ons that it changed. */
  markStitched(isDone: boolean): OrderLineRow[] {
    const done = toFlag(isDone);
    const lines = stitchingOf(this.#editor.order).filter(({ stitched }) => stitched !== done);
    for (const line of lines) line.stitched = done;
    return lines;
  }

  /** `door` says that the shopper never took it in, and never paid the courier for it. */
  takeBack({ lineId, quantity }: LineQuantity, door?: { shipmentId?: string }): void {
    const { order } = this.#editor;
    requireNoClaimOfPayNow(order);
    const line = requireLine(order, lineId);
    const from = door && doorParcelOf(order, line.parentLineId ?? line.id, door.shipmentId);
    const [expected, out] = [expectedOf(order, lineId), returnableOf(order, line)];
    if (door && expected > 0 && quantity > out - expected)
      throw conflict(
        'wrong_state',
        msg('This piece is being exchanged. Cancel the exchange first.'),
      );
    if (from && isLastHandedBack(order, from, { lineId, quantity })) this.#refuse(from);
    const takenOff = (): number => order.credited - marginKeptOf(order);
    const before = takenOff();
    const way = { from, forExchange: !door };
    this.#editor.edit(() =>
      settingOffRefunds(order, () => receiveGoods(order, line, quantity, way)),
    );
    if (from) handBackAtDoor(this.#editor, from, takenOff() - before);
  }

  /** To keep nothing of a parcel is to refuse it, and to pay nothing, not even for its delivery. */
  #refuse(parcel: ParcelDraft): void {
    setCollected(this.#editor, parcel, 0);
    // Pieces that went back a moment ago have already come off the balance.
    const wasOwing =
      balanceOf(this.#editor.order) > 0 || parcel.lines.some(({ returned }) => returned > 0);
    const waived = toFlag(wasOwing);
    this.#editor.edit(() =>
      Object.assign(parcel, { status: 'refused', waived, deliveredAt: null }),
    );
  }

  amend(plan: AmendmentPlan): Frozen<Amendment> {
    const { order, actorId } = this.#editor;
    if (isCalledOff(order)) throw wrongState(order);
    requireNoClaimOfPayNow(order);
    const before = balanceOf(order);
    const added = goodsOf({ lines: plan.add }).map(({ id, quantity }) => ({
      lineId: id,
      quantity,
    }));
    const amendment: Amendment = {
      ...newPart(this.#editor),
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
      actorId,
    };
    // A new debt is held to the rules for cash on delivery afresh.
    if (before <= 0 && order.confirmedAt !== null) order.restOnDelivery = null;
    const { discount, payNowDiscount } = order;
    const ownDiscount = sum(order.lines, ownDiscountOf);
    this.#editor.edit(() => applyAmendment(order, plan, amendment));
    // A discount that the seller names is hers, however it is paid. Otherwise its parts change together.
    if ((plan.discount ?? discount) !== discount || plan.discountAdded) order.payNowDiscount = 0;
    else if (payNowDiscount > 0)
      order.payNowDiscount = scale(
        payNowDiscount,
        sum(order.lines, ownDiscountOf),
        Math.max(ownDiscount, payNowDiscount),
      );
    amendment.difference = balanceOf(order) - before;
    return amendment;
  }

  /** False if it had been withdrawn. */
  withdraw(amendmentId: string): boolean {
    const amendment = this.#editor.order.amendments.find(({ id }) => id === amendmentId);
    if (!amendment) throw notFound(msg('This order has no such exchange.'));
    if (amendment.status === 'withdrawn') return false;
    this.#editor.edit((order) => withdrawAmendment(order, amendment));
    return true;
  }

  /** For a request to name. */
  addPhoto(url: string): void {
    const { order } = this.#editor;
    order.photos = toJson([...fromJson(order.photos), url]);
  }

  requestReturn(request: Pick<ReturnRequest, 'kind' | 'lines' | 'reason' | 'photos'>): void {
    const part = newPart(this.#editor);
    this.#editor.edit((order) =>
      order.returnRequests.push({ ...part, ...request, status: 'requested', reply: '' }),
    );
  }

  /** False if it had that status already. */
  answerRequest(requestId: string, status: ReturnRequest['status'], reply?: string): boolean {
    const { order } = this.#editor;
    const request = order.returnRequests.find(({ id }) => id === requestId);
    if (!request) throw notFound(msg('This order has no such request.'));
    if (request.status === status) return false;
    if (request.status === 'withdrawn' || request.status === 'completed')
      throw conflict(
        'wrong_state',
        msg('This request has been {status, select, withdrawn {withdrawn} other {completed}}.', {
          status: request.status,
        }),
      );
    const isOut = ({ lineId, quantity }: LineQuantity): boolean =>
      quantity <= returnableOf(order, requireLine(order, lineId));
    if (status === 'accepted' && !request.lines.every(isOut))
      throw conflict(
        'wrong_state',
        msg('What this request names is not with the customer any more.'),
      );
    this.#editor.edit(() => Object.assign(request, { status, reply: reply ?? request.reply }));
    return true;
  }
}
