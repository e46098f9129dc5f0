import type { Shop } from '../../context';
import {
  noticeFor,
  orderUrl,
  type Notice,
  type OrderChange,
  type OrderRecord,
} from '../../modules/orders';
import { queueMail } from '../../modules/people/notices';
import type { Tx } from '../../platform/db';
import { sellerEmail } from '../people/seller-email';

/** Without a notice, it says how the order stands. */
export async function mailShopper(
  { mailer, config }: Shop,
  tx: Tx,
  order: OrderRecord,
  notice?: Notice,
): Promise<void> {
  if (!mailer) return;
  const { headline, text, details } = notice ?? noticeFor(order);
  await queueMail(tx, mailer, {
    to: order.email,
    subject: `Your order ${order.number} ${headline}`,
    paragraphs: details ? [text, details] : [text],
    action: { label: 'See your order', url: orderUrl(config.shopUrl, order) },
  });
}

/** `headline` goes on from "Order 1042". */
export async function mailSeller(
  { mailer, config }: Shop,
  tx: Tx,
  order: OrderRecord,
  headline: string,
  text: string,
): Promise<void> {
  if (!mailer) return;
  await queueMail(tx, mailer, {
    to: await sellerEmail(tx),
    replyTo: order.email || undefined,
    subject: `Order ${order.number} ${headline}`,
    paragraphs: [text],
    action: { label: 'Open the order', url: `${config.adminUrl}/admin/orders/${order.id}` },
  });
}

/** Flags the order until the seller has dealt with it, and mails the seller. */
export async function reportProblem(
  shop: Shop,
  change: OrderChange,
  headline: string,
  problem: string,
  dedupeKey?: string,
): Promise<void> {
  change.set({ problem });
  change.note('problem', problem, dedupeKey);
  await mailSeller(shop, change.tx, change.order, headline, problem);
}

/** For what waits on the seller: a mail, and a word on any open screen. */
export async function alertSeller(
  shop: Shop,
  { tx, order }: OrderChange,
  headline: string,
  text: string,
): Promise<void> {
  await mailSeller(shop, tx, order, headline, text);
  tx.afterCommit(() =>
    shop.realtime.tellStaff('orderWaits', {
      _id: order.id,
      text: `Order #${order.number} ${headline}`,
    }),
  );
}
