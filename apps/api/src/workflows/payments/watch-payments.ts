import { DAY, HOUR, MINUTE } from '@pallu/rules';
import type { Shop } from '../../context';
import { findRefund, getOrder, type OrderRecord } from '../../modules/orders';
import { findLink, reconcileLinkJob } from '../../modules/payments';
import { awaitsBill } from '../../modules/selling/lives';
import { messageOf } from '../../platform/errors';
import { handle, type JobHandler, type JobOutcome } from '../../platform/jobs';
import { recordEvent } from '../messages/record-event';
import { changeOrder } from '../orders/change-order';
import { expireOrderJob, releaseOrder, warnOfLapseJob } from '../orders/release-order';
import { reportProblem } from '../orders/report-problem';
import { closeLink, closeLinksIfAble } from './payment-links';
import { sendRefund, sendRefundJob } from './refund-order';
import { checkLink, UnknownLink, UnsettledLink } from './settle-payment';

/** How long a hold waits for a gateway that cannot be asked. Its link has expired by then. */
const PATIENCE = HOUR;
/** How long a link whose keys are gone waits for the owner to connect them again. */
const WAIT_FOR_KEYS = 30 * DAY;
/** A bank may confirm a payment this long after it seemed to fail. */
const LATE_PAYMENT_WINDOW = 3 * DAY;

/** An order whose UPI reference awaits the seller does not lapse; a lengthened hold has its own job. */
function hasLapsed({ status, paymentStatus, holdUntil }: OrderRecord, now: number): boolean {
  return status === 'pending' && paymentStatus === 'pending' && (holdUntil ?? 0) <= now;
}

async function expireOrder(shop: Shop, id: string): Promise<JobOutcome> {
  const now = shop.clock.now();
  const seen = await getOrder(shop.db, { id });
  if (!hasLapsed(seen, now)) return undefined;
  if (await awaitsBill(shop.db, seen)) return { runAgainAt: now + HOUR };
  const overdue = now - (seen.holdUntil ?? 0);
  try {
    if (!(await closeLinksIfAble(shop, seen)) && overdue < PATIENCE)
      return { runAgainAt: now + MINUTE };
  } catch (error) {
    if (!(error instanceof UnknownLink)) throw error;
    if (overdue < WAIT_FOR_KEYS) return { runAgainAt: now + HOUR };
  }

  await changeOrder(shop, { id }, async (change) => {
    const { tx, order } = change;
    if (!hasLapsed(order, tx.now)) return;
    await releaseOrder(change, 'expire', 'shop');
    const wasQuoted = order.channel === 'web' && order.paymentMethod === null;
    if (order.paymentMethod === 'upi' || order.paymentMethod === 'cod' || wasQuoted)
      await recordEvent(shop, tx, { type: 'order-lapsed', order });
  });
  return undefined;
}

async function warnOfLapse(shop: Shop, id: string, until: number): Promise<void> {
  await changeOrder(shop, { id }, async ({ tx, order }) => {
    if (
      order.holdUntil === until &&
      order.awaits !== 'quote' &&
      tx.now < until &&
      hasLapsed(order, until) &&
      !(await awaitsBill(tx, order))
    )
      await recordEvent(shop, tx, { type: 'hold-ending', order });
  });
}

/** Finds payments whose webhook was lost, and cancels a link that the shop could not cancel before. */
async function reconcileLink(shop: Shop, id: string): Promise<JobOutcome> {
  const link = await findLink(shop.db, id);
  if (!link) return undefined;
  const now = shop.clock.now();
  const age = now - link.createdAt;
  const isOver = link.status === 'closed' || link.expiresAt <= now;
  try {
    const remote = await checkLink(shop, link);
    if (remote?.payments.length) return undefined;
    if (isOver && remote?.payable) await closeLink(shop, link);
    if (age > (remote ? LATE_PAYMENT_WINDOW : HOUR)) return undefined;
  } catch (error) {
    const isUnknown = error instanceof UnknownLink;
    if (error instanceof UnsettledLink && !isUnknown) throw error;
    shop.log.warn({ reason: messageOf(error) }, 'Could not check a payment link');
    if (age > (isUnknown ? WAIT_FOR_KEYS : 2 * LATE_PAYMENT_WINDOW)) return undefined;
  }
  return { runAgainAt: now + (age < HOUR ? MINUTE : Math.min(Math.round(age / 4), 6 * HOUR)) };
}

/** Tries until the refund is over. The seller is told, once, if it has not even been taken in an hour. */
async function followRefund(shop: Shop, id: string): Promise<JobOutcome> {
  try {
    return (await sendRefund(shop, id)) ? undefined : { runAgainAt: shop.clock.now() + HOUR };
  } catch (error) {
    const refund = await findRefund(shop.db, id);
    if (!refund || refund.gatewayId || shop.clock.now() < refund.createdAt + PATIENCE) throw error;
    await changeOrder(shop, { id: refund.orderId }, async (change) => {
      const { order } = change;
      const wasTold = order.refunds.some((each) => each.id === id && each.delayed);
      if (wasTold || !change.money.updateRefund(id, { delayed: 1 })) return;
      const facts = { order, amount: refund.amount, reason: messageOf(error) };
      await reportProblem(shop, change, { type: 'refund-delayed', ...facts });
    });
    throw error;
  }
}

export function paymentJobs(shop: Shop): JobHandler[] {
  return [
    handle(expireOrderJob, ({ orderId }) => expireOrder(shop, orderId)),
    handle(warnOfLapseJob, ({ orderId, until }) => warnOfLapse(shop, orderId, until)),
    handle(reconcileLinkJob, ({ linkId }) => reconcileLink(shop, linkId)),
    handle(sendRefundJob, ({ refundId }) => followRefund(shop, refundId)),
  ];
}
