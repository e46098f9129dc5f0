import { msg, t, together } from '@pallu/messages';
import { MINUTE, toPaise } from '@pallu/rules';
import type { Shop } from '../../context';
import {
  findPayment,
  findRefund,
  formatPaise,
  getOrder,
  leftOnline,
  paymentsThatAre,
  refundableOf,
  refundLimitOf,
  type OrderChange,
  type OrderRecord,
  type Refund,
  type RefundPart,
  type RefundRequest,
} from '../../modules/orders';
import {
  GatewayRefusal,
  MIN_GATEWAY_AMOUNT,
  type GatewayRefund,
  type Settler,
} from '../../modules/payments';
import { recordActivity } from '../../modules/people/activity';
import { GATEWAY_NAME, ONLINE } from '../../modules/site/settings';
import { sum } from '../../platform/collections';
import type { Reader } from '../../platform/db';
import { conflict, invalid, messageOf } from '../../platform/errors';
import { enqueue, type Job } from '../../platform/jobs';
import { recordEvent } from '../messages/record-event';
import { changeOrder, changeOrderOnce, requireRevision, type Target } from '../orders/change-order';
import { fileUnderCustomer } from '../orders/file-order';
import { reportProblem } from '../orders/report-problem';
import { creditParts } from '../orders/store-credit';

export const sendRefundJob: Job<{ refundId: string }> = {
  kind: 'send-refund',
  maxAttempts: Infinity,
};

/** The gateway sends back what came through it, the latest payment first. The seller sends the rest. */
async function partsOf(
  shop: Shop,
  change: OrderChange,
  request: RefundRequest,
): Promise<RefundPart[]> {
  const { order } = change;
  const payments = paymentsThatAre(order, 'received').filter((each) => each.provider !== 'credit');
  const parts = await creditParts(change, toPaise(request.amount), request.toCredit);
  let left = toPaise(request.amount) - sum(parts, (part) => part.amount);
  for (const payment of request.byHand ? [] : payments.toReversed()) {
    const amount = Math.min(left, leftOnline(order, payment));
    if (amount <= 0) continue;
    if (!shop.gateway)
      throw conflict(
        'no_gateway',
        msg(
          'The shop has no {gatewayName} keys now. Send the money yourself, and record it as a refund by hand.',
          { gatewayName: GATEWAY_NAME },
        ),
      );
    if (amount < MIN_GATEWAY_AMOUNT)
      throw invalid('amount', msg('An online refund must be at least ₹1.'));
    parts.push({
      provider: ONLINE,
      paymentId: payment.id,
      gatewayId: null,
      amount,
      status: 'pending',
    });
    left -= amount;
  }
  const wasCash = payments.length > 0 && payments.every(({ provider }) => provider === 'cash');
  const provider = request.method ?? (wasCash ? 'cash' : 'upi');
  if (left > 0)
    parts.push({ provider, paymentId: null, gatewayId: null, amount: left, status: 'processed' });
  return parts;
}

export async function refundOrder(
  shop: Shop,
  target: Target,
  request: RefundRequest,
): Promise<OrderRecord> {
  const amount = toPaise(request.amount);
  let refunds: Readonly<Refund>[] = [];
  await changeOrderOnce(shop, target, { kind: 'refund', request }, async (change) => {
    requireRevision(change.order, request.revision);
    const most = refundLimitOf(change.order);
    if (amount > most)
      throw conflict(
        'refund_too_large',
        most === 0
          ? msg('Nothing is left to refund.')
          : msg('At most {most} can be refunded.', { most: formatPaise(most) }),
      );
    const { tx, order } = change;
    if (request.toCredit && request.phone && !order.customerId) {
      change.buyer.setContact({ name: order.name, phone: request.phone, email: order.email });
      await fileUnderCustomer(change);
    }
    refunds = change.money.refund(await partsOf(shop, change, request), request);
    for (const { id, status, toCredit, amount: part } of refunds)
      await (status === 'pending'
        ? enqueue(tx, sendRefundJob, { refundId: id }, { runAt: tx.now + MINUTE })
        : recordEvent(
            shop,
            tx,
            toCredit
              ? { type: 'credit-kept', order, amount: part }
              : { type: 'refund-made', order, amount: part, online: false },
          ));
    const words = [formatPaise(amount), request.reason].filter(Boolean).join(': ');
    const kept = msg('{amount} kept as store credit', { amount: formatPaise(amount) });
    change.note('refund', request.toCredit ? together([kept, request.reason], ': ') : words);
    await recordActivity(
      change.tx,
      change.actorId,
      'refund',
      msg('Refunded on order {number}: {amount}', {
        number: order.number,
        amount: formatPaise(amount),
      }),
      { subjectId: order.id, detail: request.reason ?? '' },
    );
    return words;
  });
  for (const { id } of refunds) {
    await sendRefund(shop, id).catch((error: unknown) => {
      shop.log.warn({ reason: messageOf(error) }, 'A refund will be sent again');
    });
  }
  return getOrder(shop.db, target);
}

async function conclude(
  shop: Shop,
  change: OrderChange,
  refund: Readonly<Refund>,
  news: Pick<Refund, 'gatewayId' | 'status'>,
  reason = '',
): Promise<void> {
  const { tx, order } = change;
  if (!change.money.updateRefund(refund.id, news)) return;
  const { amount } = refund;
  if (news.status === 'processed')
    await recordEvent(shop, tx, { type: 'refund-made', order, amount, online: true });
  if (news.status === 'failed')
    await reportProblem(shop, change, { type: 'refund-failed', order, amount, reason });
}

/**
 * Until the gateway's id has reached us a refund is known by ours, or failing that by its amount.
 * So one that the seller makes in the dashboard, while ours cannot be sent, takes its place.
 */
function recognise(
  { refunds }: OrderRecord,
  paymentId: string,
  { id, reference, amount }: GatewayRefund,
): Readonly<Refund> | undefined {
  const unanswered = refunds.filter(
    (refund) => refund.status === 'pending' && !refund.gatewayId && refund.paymentId === paymentId,
  );
  return (
    refunds.find(({ gatewayId }) => gatewayId === id) ??
    unanswered.find((refund) => (reference ? refund.id === reference : refund.amount === amount))
  );
}

/** What the gateway says of a refund, whether this shop asked for it or the seller did, in its dashboard. */
export async function settleRefund(shop: Shop, news: GatewayRefund): Promise<void> {
  const { id: gatewayId, paymentId, amount, status } = news;
  const payment = await findPayment(shop.db, ONLINE, paymentId);
  if (!payment) return;
  await changeOrder(shop, { id: payment.orderId, follows: true }, async (change) => {
    const { order } = change;
    const known = recognise(order, payment.id, news);
    if (known) return conclude(shop, change, known, { gatewayId, status });
    const counted = Math.min(amount, refundableOf(order));
    if (status !== 'processed' || counted === 0) return;
    const part = { paymentId: payment.id, gatewayId, amount: counted, status };
    change.money.refund([{ provider: ONLINE, ...part }], {});
    change.note(
      'refund',
      msg("{counted}, made in {gatewayName}'s dashboard", {
        counted: formatPaise(counted),
        gatewayName: GATEWAY_NAME,
      }),
    );
  });
}

/** What the gateway has refunded of a payment without the shop knowing, as after a restore. */
async function unknownRefunds(
  db: Reader,
  gateway: Settler,
  { id, orderId }: Refund,
  paymentId: string,
): Promise<GatewayRefund[]> {
  const made = await gateway.listRefunds(paymentId);
  // An earlier try has gone through, and asking again only finds it.
  if (made.some(({ reference }) => reference === id)) return [];
  // Read last, so that it has any refund of ours that the gateway has listed.
  const { refunds } = await getOrder(db, { id: orderId });
  return made.filter(
    (each) =>
      each.status !== 'failed' &&
      !refunds.some((own) => own.gatewayId === each.id || own.id === each.reference),
  );
}

/** An unknown refund of the same amount is taken for this one. Any other leaves the seller to decide again. */
async function refundUnlessMade(
  gateway: Settler,
  request: Parameters<Settler['refund']>[0],
  unknown: GatewayRefund[],
): ReturnType<Settler['refund']> {
  if (unknown.length === 0) return gateway.refund(request);
  const same = unknown.find(({ amount }) => amount === request.amount);
  if (same) return same;
  const made = formatPaise(sum(unknown, ({ amount }) => amount));
  throw new GatewayRefusal(
    t('{gatewayName} has already refunded {made}. Check what is still owed.', {
      gatewayName: GATEWAY_NAME,
      made,
    }),
  );
}

/** Sends a pending refund, or asks after it. True once it is over, either way. */
export async function sendRefund(shop: Shop, refundId: string): Promise<boolean> {
  const { db, settler: gateway } = shop;
  const refund = await findRefund(db, refundId);
  if (refund?.status !== 'pending') return true;
  if (!gateway) return false;
  const { payments } = await getOrder(db, { id: refund.orderId });
  const paymentId = payments.find(({ id }) => id === refund.paymentId)?.reference ?? '';
  const request = { reference: refund.id, paymentId, amount: refund.amount };
  let unknown: GatewayRefund[] = [];
  let isOver = true;
  try {
    if (!refund.gatewayId) unknown = await unknownRefunds(db, gateway, refund, paymentId);
    const news = await (refund.gatewayId
      ? gateway.findRefund(refund.gatewayId)
      : refundUnlessMade(gateway, request, unknown));
    await settleRefund(shop, { ...news, ...request });
    isOver = news.status !== 'pending';
  } catch (error) {
    if (!(error instanceof GatewayRefusal) || refund.gatewayId) throw error;
    await changeOrder(shop, { id: refund.orderId }, async (change) => {
      const current = change.order.refunds.find(({ id }) => id === refundId);
      if (current && !current.gatewayId)
        await conclude(shop, change, current, { gatewayId: null, status: 'failed' }, error.message);
    });
  }
  for (const news of unknown) await settleRefund(shop, news);
  return isOver;
}
