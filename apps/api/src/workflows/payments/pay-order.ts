import { formatMoney, HOUR, MINUTE, toPaise, toRupees } from '@pallu/rules';
import type { Shop } from '../../context';
import {
  canBePaid,
  getOrder,
  reprice,
  type CheckoutReply,
  type OrderChange,
  type OrderKey,
} from '../../modules/orders';
import {
  addLink,
  dropLinks,
  linksOf,
  MIN_GATEWAY_AMOUNT,
  type LinkRow,
} from '../../modules/payments';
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
import { mailShopper } from '../orders/order-notices';
import { holdUntil } from '../orders/release-order';
import { showOrder } from '../orders/show-order';
import { awaitLink, closeLinksIfAble, isUsable, noPaymentLink, openLink } from './payment-links';

// The gateway wants at least 15 minutes. The hold outlasts the link, so a last-second payment finds its piece.
const LINK_LIFE = 20 * MINUTE;
const HOLD_AFTER_LINK = 5 * MINUTE;
/** Each try may lengthen the hold, even one that fails, so there cannot be many. */
const MAX_LINKS = 10;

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

async function beginOnlinePayment(change: OrderChange): Promise<LinkRow> {
  const { tx, order } = change;
  if (order.total < MIN_GATEWAY_AMOUNT)
    throw invalid('paymentMethod', 'An online payment must be at least ₹1.');
  const expiresAt = tx.now + LINK_LIFE;
  await holdUntil(change, expiresAt + HOLD_AFTER_LINK);
  await change.save();
  return addLink(tx, { orderId: order.id, amount: order.total, expiresAt });
}

/** Sets a pending order on its way to being paid. Online, the link that it returns has yet to be opened. */
export async function beginPayment(
  shop: Shop,
  change: OrderChange,
  method: PaymentMethod,
  settings: Settings,
): Promise<LinkRow | undefined> {
  const { tx, order } = change;
  order.paymentMethod = method;
  if (method === 'cod' && !order.address)
    throw invalid('address', 'Please fill in the address field.');
  if (method === 'cod' || order.total === 0) await confirmOrder(shop, change);
  else if (method === 'razorpay') return beginOnlinePayment(change);
  else {
    // The seller's own hold stands as it was set.
    if (order.channel === 'web')
      await holdUntil(change, order.createdAt + settings.payments.upiHoldHours * HOUR);
    await clearBoughtLines(tx, order);
    await mailShopper(shop, tx, order);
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
    if (method === 'cod') reprice(order, toPaise(settings.payments.codFee));
    requireTotal(request.expectedTotal, order.total, { total: toRupees(order.total) });

    const links = await linksOf(tx, order.id);
    if (reusable(links) || (method === 'upi' && order.paymentMethod === 'upi')) return;
    if (method === 'razorpay' && links.length >= MAX_LINKS) {
      throw conflict(
        'too_many',
        'This order has had too many payment links. Please pay in another way, or order again.',
      );
    }
    await dropLinks(tx, order.id);
    link = await beginPayment(shop, change, method, settings);
  });
  const paymentLink = await (link ? openLink(shop, order, link) : awaitLink(shop, order));
  return { order: await showOrder(shop, order), paymentLink };
}
