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
  change.order.problem = problem;
  change.note('problem', problem, dedupeKey);
  await mailSeller(shop, change.tx, change.order, headline, problem);
}
