import { insertAll, insertTogether, toFlag, type Tx } from '../../platform/db';
import { conflict } from '../../platform/errors';
import { newId } from '../../platform/ids';
import { attentionOf } from './attention';
import {
  allowedSteps,
  fellThrough,
  statusAfter,
  type Actor,
  type Step,
} from './delivery-transitions';
import { canBecome, paymentStatusOf } from './payment-transitions';
import type { OrderEventRow, OrderRecord } from './tables';

function differences<Row extends object>(before: Row, after: Row): Partial<Row> | undefined {
  const changed = Object.entries(after).filter(
    ([name, value]) => value !== before[name as keyof Row],
  );
  return changed.length > 0 ? (Object.fromEntries(changed) as Partial<Row>) : undefined;
}

/** A working copy of an order that is locked, or new. Nothing is written until `save`. */
export class OrderChange {
  readonly tx: Tx;
  readonly order: OrderRecord;
  /** The member of staff who is acting, if one is. */
  readonly actorId: string | undefined;
  readonly #wasConfirmed: boolean;
  #saved: OrderRecord | undefined;
  #events: OrderEventRow[] = [];

  constructor(
    tx: Tx,
    order: OrderRecord,
    { actorId, isNew = false }: { actorId?: string; isNew?: boolean },
  ) {
    this.tx = tx;
    this.order = order;
    this.actorId = actorId;
    this.#wasConfirmed = order.confirmedAt !== null;
    this.#saved = isNew ? undefined : structuredClone(order);
  }

  get isSaved(): boolean {
    return this.#saved !== undefined;
  }

  /** Whether this change has confirmed the order. */
  get confirms(): boolean {
    return !this.#wasConfirmed && this.order.confirmedAt !== null;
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

  requireStep(step: Step, actor: Actor): void {
    const { status } = this.order;
    if (allowedSteps(status, actor).includes(step)) return;
    throw conflict(
      'wrong_state',
      `This order is ${status.replace('-', ' ')}, so that cannot be done now.`,
      { status },
    );
  }

  /** The only way that an order's delivery state changes. */
  take(step: Step, actor: Actor, note = ''): void {
    const { order, tx } = this;
    this.requireStep(step, actor);
    order.status = statusAfter(step);
    order.ipHash = null;
    order.holdUntil = null;
    if (step === 'confirm') order.confirmedAt = tx.now;
    if (step === 'deliver') order.deliveredAt = tx.now;
    this.note(order.status, note);
  }

  /** Returns whether there was anything to write. */
  async save(): Promise<boolean> {
    const { order, tx } = this;
    this.#followTheMoney();
    order.needsAttention = toFlag(attentionOf(order).length > 0);
    const { lines, ...row } = order;
    let written = this.#events.length > 0;
    if (this.#saved) {
      const changes = differences(this.#saved, row);
      if (changes) await tx.updateTable('orders').set(changes).where('id', '=', order.id).execute();
      written ||= changes !== undefined;
      for (const [index, line] of lines.entries()) {
        const lineChanges = differences(this.#saved.lines[index] ?? {}, line);
        if (lineChanges)
          await tx.updateTable('orderLines').set(lineChanges).where('id', '=', line.id).execute();
      }
      await insertAll(tx, 'orderEvents', this.#events);
    } else {
      await insertTogether(tx, { orders: [row], orderLines: lines, orderEvents: this.#events });
    }
    this.#events = [];
    this.#saved = structuredClone(order);
    return written;
  }

  #followTheMoney(): void {
    const { order } = this;
    const next = paymentStatusOf(order, {
      confirmed: order.confirmedAt !== null,
      fellThrough: fellThrough(order),
      hasUpiReference: order.upiReference !== null,
    });
    if (next === order.paymentStatus) return;
    if (!canBecome(order.paymentStatus, next))
      throw new Error(`A payment cannot go from ${order.paymentStatus} to ${next}.`);
    order.paymentStatus = next;
    this.note(`payment-${next}`);
  }
}
