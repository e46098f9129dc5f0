import { MINUTE, toPaise } from '@pallu/rules';
import type { Shop } from '../../context';
import {
  formatPaise,
  getOrder,
  refundableOf,
  type RefundRequest,
  type OrderChange,
  type OrderRecord,
} from '../../modules/orders';
import {
  addRefund,
  findPayment,
  findRefund,
  GatewayRefusal,
  leftOf,
  MIN_GATEWAY_AMOUNT,
  paymentsOf,
  refundsOf,
  sendRefundJob,
  updateRefund,
  type GatewayRefund,
  type PaymentRow,
  type RefundRow,
} from '../../modules/payments';
import { recordActivity } from '../../modules/people/activity';
import { sum } from '../../platform/collections';
import { conflict, invalid, messageOf } from '../../platform/errors';
import { enqueue } from '../../platform/jobs';
import { changeOrder, changeOrderOnce, requireRevision, type Target } from '../orders/change-order';
import { recordEvent } from '../people/record-event';
import { reportProblem } from '../orders/report-problem';

/** Spreads an amount over the payments that it came in by: the gateway's first, unless it goes by hand. */
async function writeRefunds(
  shop: Shop,
  { tx, order }: OrderChange,
  amount: number,
  { byHand, purpose }: RefundRequest,
): Promise<RefundRow[]> {
  const earlier = await refundsOf(tx, order.id);
  const isOtherWay = ({ method }: PaymentRow): number =>
    Number((method === 'razorpay') === Boolean(byHand));
  const payments = (await paymentsOf(tx, order.id)).sort(
    (left, right) => isOtherWay(left) - isOtherWay(right),
  );
  const written: RefundRow[] = [];
  for (const payment of payments) {
    const share = Math.min(
      leftOf(payment, earlier),
      amount - sum(written, (refund) => refund.amount),
    );
    if (share <= 0) continue;
    const online = payment.method === 'razorpay' && !byHand;
    if (online && !shop.gateway)
      throw conflict(
        'no_gateway',
        'The shop has no Razorpay keys now. Send the money yourself, and record it as a refund by hand.',
      );
    if (online && share < MIN_GATEWAY_AMOUNT)
      throw invalid('amount', 'An online refund must be at least ₹1.');
    const status = online ? 'pending' : 'processed';
    const refund = await addRefund(tx, {
      orderId: order.id,
      paymentId: payment.id,
      gatewayId: null,
      amount: share,
      purpose: purpose ?? null,
      status,
    });
    if (online)
      await enqueue(tx, sendRefundJob, { refundId: refund.id }, { runAt: tx.now + MINUTE });
    else await recordEvent(shop, tx, { type: 'refund-made', order, amount: share, online });
    written.push(refund);
  }
  return written;
}

export async function refundOrder(
  shop: Shop,
  target: Target,
  request: RefundRequest,
): Promise<OrderRecord> {
  const amount = toPaise(request.amount);
  let refunds: RefundRow[] = [];
  await changeOrderOnce(shop, target, { kind: 'refund', request }, async (change) => {
    requireRevision(change.order, request.revision);
    const most = refundableOf(change.order);
    if (amount > most)
      throw conflict(
        'refund_too_large',
        most === 0 ? 'Nothing is left to refund.' : `At most ${formatPaise(most)} can be refunded.`,
      );
    refunds = await writeRefunds(shop, change, amount, request);
    change.refund(
      amount,
      request,
      sum(refunds, (refund) => (refund.status === 'pending' ? refund.amount : 0)),
    );
    const words = [formatPaise(amount), request.reason].filter(Boolean).join(': ');
    change.note('refund', words);
    await recordActivity(
      change.tx,
      change.actorId,
      'refund',
      `Refunded on order ${change.order.number}: ${words}`,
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

/** Only a pending refund moves, so repeated and reordered news changes nothing. */
async function conclude(
  shop: Shop,
  change: OrderChange,
  refund: RefundRow,
  news: Pick<RefundRow, 'gatewayId' | 'status'>,
  reason = '',
): Promise<void> {
  const { tx, order } = change;
  if (refund.status !== 'pending') return;
  await updateRefund(tx, refund.id, news);
  if (news.status !== 'pending') change.concludeRefund(refund.amount, news.status);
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
  refunds: RefundRow[],
  paymentId: string,
  { id, reference, amount }: GatewayRefund,
): RefundRow | undefined {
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
  const payment = await findPayment(shop.db, 'razorpay', paymentId);
  if (!payment) return;
  await changeOrder(shop, { id: payment.orderId }, async (change) => {
    const { tx, order } = change;
    const known = recognise(await refundsOf(tx, order.id), payment.id, news);
    if (known) return conclude(shop, change, known, { gatewayId, status });
    const counted = Math.min(amount, refundableOf(order));
    if (status !== 'processed' || counted === 0) return;
    await addRefund(tx, {
      orderId: order.id,
      paymentId: payment.id,
      gatewayId,
      amount: counted,
      purpose: null,
      status,
    });
    change.refund(counted, {});
    change.note('refund', `${formatPaise(counted)}, made in Razorpay's dashboard`);
  });
}

/** Sends a pending refund, or asks after it. True once it is over, either way. */
export async function sendRefund(shop: Shop, refundId: string): Promise<boolean> {
  const { db, gateway } = shop;
  const refund = await findRefund(db, refundId);
  if (refund?.status !== 'pending') return true;
  if (!gateway) return false;
  const paymentId =
    (await paymentsOf(db, refund.orderId)).find(({ id }) => id === refund.paymentId)?.reference ??
    '';
  try {
    const news = await (refund.gatewayId
      ? gateway.findRefund(refund.gatewayId)
      : gateway.refund({ reference: refund.id, paymentId, amount: refund.amount }));
    await settleRefund(shop, { ...news, paymentId, amount: refund.amount, reference: refund.id });
    return news.status !== 'pending';
  } catch (error) {
    if (!(error instanceof GatewayRefusal) || refund.gatewayId) throw error;
    await changeOrder(shop, { id: refund.orderId }, async (change) => {
      const current = await findRefund(change.tx, refundId);
      if (current && !current.gatewayId)
        await conclude(shop, change, current, { gatewayId: null, status: 'failed' }, error.message);
    });
    return true;
  }
}
