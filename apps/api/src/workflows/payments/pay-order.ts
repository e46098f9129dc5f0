import { formatMoney, HOUR, MINUTE, toPaise, toRupees } from '@pallu/rules';
import type { Shop } from '../../context';
import {
  canBePaid,
  getOrder,
  type CheckoutReply,
  type OrderChange,
  type OrderKey,
} from '../../modules/orders';
import { dropLinks, linksOf, type LinkRow } from '../../modules/payments';
import {
  paymentMethodsFor,
  readSettings,
  type PaymentMethod,
  type Settings,
} from '../../modules/site/settings';
import { conflict, invalid } from '../../platform/errors';
import { requireTotal } from '../checkout/price-items';
import { changeOrder } from '../orders/change-order';
import { clearBoughtLines, confirmOrder } from '../orders/confirm-order';
import { recordEvent } from '../people/record-event';
import { holdUntil } from '../orders/release-order';
import { showOrder } from '../orders/show-order';
import {
  awaitLink,
  closeLinksIfAble,
  isUsable,
  noPaymentLink,
  openLink,
  writeLink,
} from './payment-links';

/** The hold outlasts the link, so a last-second payment finds its piece. */
const HOLD_AFTER_LINK = 5 * MINUTE;

export function requireMethod(
  method: PaymentMethod,
  allowed: PaymentMethod[],
  { payments }: Settings,
): void {
  if (allowed.includes(method)) return;
  if (method === 'razorpay') throw noPaymentLink();
  const name = method === 'cod' ? 'Cash on delivery' : 'Payment by UPI';
  const limit = method === 'cod' && payments.cod ? payments.codLimit : null;
  throw invalid(
    'paymentMethod',
    limit === null
      ? `${name} is not available.`
      : `${name} is for orders up to ${formatMoney(limit)}.`,
  );
}

async function beginOnlinePayment(change: OrderChange, earlier: LinkRow[]): Promise<LinkRow> {
  await change.save();
  const link = await writeLink(change.tx, change.order, earlier);
  await holdUntil(change, link.expiresAt + HOLD_AFTER_LINK);
  return link;
}

/** Sets a pending order on its way to being paid. Online, the link that it returns has yet to be opened. */
export async function beginPayment(
  shop: Shop,
  change: OrderChange,
  method: PaymentMethod,
  settings: Settings,
  earlier: LinkRow[] = [],
): Promise<LinkRow | undefined> {
  const { tx, order } = change;
  change.set({ paymentMethod: method });
  if (method === 'cod' && !order.address)
    throw invalid('address', 'Please fill in the address field.');
  if (method === 'cod' || order.total === 0) await confirmOrder(shop, change);
  else if (method === 'razorpay') return beginOnlinePayment(change, earlier);
  else {
    // The seller's own hold stands as it was set.
    if (order.channel === 'web')
      await holdUntil(change, order.createdAt + settings.payments.upiHoldHours * HOUR);
    await clearBoughtLines(tx, order);
    await recordEvent(shop, tx, { type: 'order-awaits-payment', order });
  }
  return undefined;
}

/** From the order's page: tries again, or pays in another way. */
export async function payOrder(
  shop: Shop,
  key: OrderKey,
  request: { paymentMethod?: PaymentMethod; expectedTotal?: number },
): Promise<CheckoutReply> {
  const seen = await getOrder(shop.db, key);
  const method = request.paymentMethod ?? seen.paymentMethod;
  if (method === null || method === 'cash')
    throw invalid('paymentMethod', 'Please choose how to pay.');
  const reusable = (links: LinkRow[]): boolean =>
    method === 'razorpay' && links.some((link) => isUsable(link, shop.clock.now()));
  if (canBePaid(seen) && !reusable(await linksOf(shop.db, seen.id)))
    await closeLinksIfAble(shop, seen);

  let link: LinkRow | undefined;
  const order = await changeOrder(shop, key, async (change) => {
    const { tx, order } = change;
    link = undefined;
    // A second tap, or a payment that has just come through.
    if (order.status === 'processing' || order.paymentStatus === 'submitted') return;
    if (!canBePaid(order))
      throw conflict('wrong_state', 'This order can no longer be paid.', { status: order.status });
    if (order.channel === 'chat' && !order.address)
      throw invalid('address', 'Please give your address first.');

    const settings = await readSettings(tx);
    requireMethod(
      method,
      paymentMethodsFor(settings, shop.gateway !== undefined, order.total),
      settings,
    );
    if (method === 'cod') change.setCodFee(toPaise(settings.payments.codFee));
    requireTotal(request.expectedTotal, order.total, { total: toRupees(order.total) });

    const links = await linksOf(tx, order.id);
    if (reusable(links) || (method === 'upi' && order.paymentMethod === 'upi')) return;
    await dropLinks(tx, order.id);
    link = await beginPayment(shop, change, method, settings, links);
  });
  const paymentLink = await (link ? openLink(shop, order, link) : awaitLink(shop, order));
  return { order: await showOrder(shop, order), paymentLink };
}
