import { msg, type Words } from '@pallu/messages';
import { DAY, HOUR } from '@pallu/rules';
import { LONGEST_WARNING } from '../../modules/messages';
import type { Actor, OrderChange } from '../../modules/orders';
import { invalid } from '../../platform/errors';
import { enqueue, type Job } from '../../platform/jobs';
import { releaseStock } from './order-stock';
import { giveCreditBack } from './store-credit';

const LONGEST_HOLD_DAYS = 30;

export const expireOrderJob: Job<{ orderId: string }> = {
  kind: 'expire-order',
  maxAttempts: Infinity,
};

export const warnOfLapseJob: Job<{ orderId: string; until: number }> = {
  kind: 'warn-of-lapse',
  maxAttempts: 5,
};

/** Keeps a pending order's pieces at least until then. */
export async function holdUntil(change: OrderChange, time: number): Promise<void> {
  const { tx, order } = change;
  const until = change.holdUntil(time);
  await enqueue(tx, expireOrderJob, { orderId: order.id }, { runAt: until });
  // A short hold is a payment under way, which needs no reminder.
  if (until - tx.now < 2 * HOUR) return;
  const runAt = until - Math.min(LONGEST_WARNING, Math.round((until - tx.now) / 4));
  await enqueue(
    tx,
    warnOfLapseJob,
    { orderId: order.id, until },
    { runAt, dedupeKey: `${order.id} ${until}` },
  );
}

/** The end of a hold that the seller has chosen. */
export function readHold(until: string, now: number): number {
  const time = Date.parse(until);
  if (time <= now) throw invalid('holdUntil', msg('That time has already passed.'));
  if (time > now + LONGEST_HOLD_DAYS * DAY)
    throw invalid(
      'holdUntil',
      msg('A piece can be booked for up to {days} days.', { days: LONGEST_HOLD_DAYS }),
    );
  return time;
}

/** Ends an order that has not been sent. Its pieces, its coupon and its store credit are free again. */
export async function releaseOrder(
  change: OrderChange,
  step: 'cancel' | 'expire',
  actor: Actor,
  note: Words = '',
): Promise<void> {
  change.callOff(step === 'cancel' ? 'cancelled' : 'expired', actor, note);
  const everything = change.order.lines.map(({ id, quantity }) => ({
    lineId: id,
    quantity,
    restock: true,
  }));
  await releaseStock(change, everything, step === 'cancel' ? 'cancellation' : 'expiry');
  await giveCreditBack(change);
}
