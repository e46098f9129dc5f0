import { type Words } from '@pallu/messages';
import type { Tx } from '../../platform/db';
import { storeWords } from '../../platform/stored-words';
import { mayCancel, type Actor } from './abilities';
import { assertSound, derive, markInvoiced } from './derive';
import { nextOrderNumber } from './draft';
import { applyMerge, MOVED_PARTS } from './merging';
import { balanceOf } from './money/balance';
import { carryMoney, postMargin } from './money/ledger';
import { askedNowOf, requireNoClaimOfPayNow } from './money/pay-now';
import { wrongState } from './parcels/steps';
import { announceOrder } from './store/announce';
import { moveParts } from './store/merges';
import { insertOrder, toRows, updateOrder, type OrderRows } from './store/save';
import type { Amendment, OrderDraft, OrderEventRow, OrderRecord, OrderRow } from './tables';
import { BuyerVerbs } from './verbs/buyer';
import { newPart, type Editor } from './verbs/editor';
import { GoodsVerbs } from './verbs/goods';
import { MoneyVerbs } from './verbs/money';
import { ParcelVerbs } from './verbs/parcels';

/** What a pending order waits for, besides its payment. */
type Awaited =
  | { awaits: 'confirmation'; risk: OrderRow['risk'] }
  | { awaits: 'advance'; advance: number }
  | { awaits: 'quote' | null };

/** The verbs of an order that is locked, or new. Each leaves it whole; nothing is written until `save`. */
export class OrderChange {
  readonly tx: Tx;
  /** The member of staff who is acting, if one is. */
  readonly actorId: string | undefined;
  /** The order as it was locked. A new one has no past. */
  readonly before: OrderRecord | undefined;
  readonly buyer: BuyerVerbs;
  readonly goods: GoodsVerbs;
  readonly parcels: ParcelVerbs;
  readonly money: MoneyVerbs;
  readonly #order: OrderDraft;
  readonly #editor: Editor;
  /** What the order's open link asks for, if it could have one. */
  #linked: number | undefined;
  #saved: OrderRows | undefined;
  #events: OrderEventRow[] = [];

  constructor(
    tx: Tx,
    order: OrderRecord,
    { actorId, isNew = false }: { actorId?: string; isNew?: boolean },
  ) {
    this.tx = tx;
    this.actorId = actorId;
    this.before = isNew ? undefined : order;
    const draft = (isNew ? order : structuredClone(order)) as OrderDraft;
    this.#order = draft;
    this.#editor = {
      order: draft,
      now: tx.now,
      actorId: actorId ?? null,
      edit(work) {
        const result = work(draft);
        derive(draft);
        return result;
      },
    };
    this.buyer = new BuyerVerbs(this.#editor);
    this.goods = new GoodsVerbs(this.#editor);
    this.parcels = new ParcelVerbs(this.#editor);
    this.money = new MoneyVerbs(this.#editor);
    this.#linked = isNew ? undefined : askedNowOf(order);
    this.#saved = isNew ? undefined : toRows(draft);
  }

  get order(): OrderRecord {
    return this.#order;
  }

  /** Whether this change has confirmed the order. */
  get confirms(): boolean {
    return (this.before?.confirmedAt ?? null) === null && this.#order.confirmedAt !== null;
  }

  /** Whether a payment link that was made before it would now ask for a wrong amount, or for none. */
  get outdatesLinks(): boolean {
    return (
      this.#linked !== undefined && (this.confirms || this.#linked !== askedNowOf(this.#order))
    );
  }

  /** Once a link has been written for the order as it now is. */
  keepLinks(): void {
    if (this.before) this.#linked = askedNowOf(this.#order);
  }

  /** Adds to the history, which is for people to read: no rule looks at it. */
  note(kind: string, words: Words = ''): void {
    const note = storeWords(words);
    this.#events.push({ ...newPart(this.#editor), kind, note, actorId: this.#editor.actorId });
  }

  /** Every other checkout waits from here until the commit, so do what can be done first. */
  async takeNumber(): Promise<void> {
    this.#order.number = await nextOrderNumber(this.tx);
  }

  markSeen(): void {
    this.#order.seenAt ??= this.tx.now;
  }

  /** False if the shopper had been reminded. */
  remind(): boolean {
    const isFirst = !this.#order.reminded;
    this.#order.reminded = 1;
    return isFirst;
  }

  /** Puts a problem before the seller, beside any other and in place of `instead`. Both are as they are stored. */
  flag(problem: string, instead = problem): void {
    const others = this.#order.problem.replace(instead, '').split('\n');
    this.#order.problem = [...others, problem]
      .map((each) => each.trim())
      .filter(Boolean)
      .join('\n');
  }

  clearProblems(): void {
    this.#order.problem = '';
  }

  /** A hold is never shortened. Gives when it now ends. */
  holdUntil(time: number): number {
    this.#order.holdUntil = Math.max(this.#order.holdUntil ?? 0, time);
    return this.#order.holdUntil;
  }

  waitFor(awaited: Awaited): void {
    if (this.#order.status !== 'pending') throw wrongState(this.#order);
    Object.assign(this.#order, awaited);
    // Nobody can choose how to pay a total that is not known yet.
    if (awaited.awaits === 'quote')
      Object.assign(this.#order, { paymentMethod: null, restOnDelivery: null });
  }

  confirm(note: Words = ''): void {
    const { confirmedAt, status, paid, paymentMethod, awaits } = this.#order;
    if (confirmedAt !== null || status === 'cancelled') throw wrongState(this.#order);
    // Plain cash on delivery would be confirmed without the credit that was spent on it.
    const isPlainCod = status === 'pending' && paymentMethod === 'cod' && !awaits;
    const confirmedByPayment = paid > 0 && !isPlainCod ? 1 : 0;
    this.#become({ status: 'processing', confirmedAt: this.tx.now, confirmedByPayment }, note);
  }

  /** If its confirmation rested on payments that never came, it waits again for what it waited for then. */
  unconfirmIfUnpaid(note: Words): boolean {
    const order = this.#order;
    const isUntouched = order.status === 'processing' && order.parcels.length === 0;
    if (!order.confirmedByPayment || !isUntouched || order.paid > 0) return false;
    for (const line of order.lines) line.invoiced = 0;
    this.#become({ status: 'pending', confirmedAt: null, confirmedByPayment: 0 }, note);
    order.awaits = order.advance > 0 ? 'advance' : order.risk && 'confirmation';
    if (!order.awaits) order.restOnDelivery = null;
    const unpaidWay = order.payments.at(-1)?.provider === 'upi' && !order.awaits ? 'upi' : null;
    order.paymentMethod = order.restOnDelivery ? 'cod' : unpaidWay;
    return true;
  }

  callOff(status: 'cancelled' | 'expired', actor: Actor, note: Words = ''): void {
    if (!mayCancel(this.#order, actor)) throw wrongState(this.#order);
    this.#order.parcels = [];
    this.#become({ status }, note);
  }

  /** Takes in another locked order, against which `refusalToMerge` has nothing. Both must then be saved. */
  async absorb(other: OrderChange, shipping: number): Promise<void> {
    const [order, emptied] = [this.#order, other.#order];
    for (const each of [order, emptied]) requireNoClaimOfPayNow(each);
    const [{ confirmedAt }, before] = [order, balanceOf(order)];
    const nothing = { added: [], removed: [], returns: [], shippingAdded: 0, refundSetOff: 0 };
    const amendment: Amendment = {
      ...newPart(this.#editor),
      status: 'done',
      changes: { ...nothing, shipFirst: false, requestId: null, merged: emptied.number },
      difference: 0,
      actorId: this.#editor.actorId,
    };
    this.#editor.edit(() => applyMerge(order, emptied, amendment, shipping));
    derive(emptied);
    carryMoney(other.#editor, this.#editor);
    amendment.difference = balanceOf(order) - before;
    if (confirmedAt !== order.confirmedAt) this.note('processing');
    if (order.confirmedAt !== null) this.markSeen();
    other.markSeen();

    // Other rows refer to these, so they change hands where they are.
    await moveParts(this.tx, emptied.id, order.id);
    for (const table of Object.values(MOVED_PARTS)) {
      const [own, moved]: (object[] | undefined)[] = [this.#saved?.[table], other.#saved?.[table]];
      own?.push(...(moved?.splice(0) ?? []).map((row) => ({ ...row, orderId: order.id })));
    }
  }

  /** Returns whether there was anything to write. */
  async save(): Promise<boolean> {
    const order = this.#order;
    derive(order);
    postMargin(this.#editor);
    markInvoiced(order);
    assertSound(order);
    if (order.status === 'returned' && this.#saved?.order.status !== 'returned')
      this.note('returned');
    if (order.paymentStatus !== (this.#saved?.order.paymentStatus ?? 'pending'))
      this.note(`payment-${order.paymentStatus}`);
    const [before, after, events] = [this.#saved, toRows(order), this.#events.splice(0)];
    if (!before) await insertOrder(this.tx, after, events);
    const written = !before || (await updateOrder(this.tx, before, after, events));
    if (written) announceOrder(this.tx, before, after);
    order.revision = after.order.revision;
    this.#saved = after;
    return written;
  }

  #become(state: Pick<OrderRow, 'status'> & Partial<OrderRow>, note: Words): void {
    this.#editor.edit((order) => Object.assign(order, state, { awaits: null, holdUntil: null }));
    this.note(state.status, note);
  }
}
