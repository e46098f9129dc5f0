import { msg } from '@pallu/messages';
import { askFor, HOUR, MINUTE, toRupees } from '@pallu/rules';
import type { Shop } from '../../context';
import {
  amountDueOf,
  canBePaid,
  getOrder,
  lacksAddress,
  payTermsOf,
  type CheckoutReply,
  type OrderChange,
  type OrderRecord,
} from '../../modules/orders';
import { dropLinks, linksOf, type LinkRow } from '../../modules/payments';
import { getCustomer } from '../../modules/people/customers';
import {
  ONLINE,
  readSettings,
  type PaymentMethod,
  type Settings,
} from '../../modules/site/settings';
import { conflict, invalid } from '../../platform/errors';
import { requireTotal } from '../checkout/price-items';
import { screenCustomer, screenNetwork } from '../checkout/screen-order';
import { recordEvent } from '../messages/record-event';
import { changeOrderOnce, type Target } from '../orders/change-order';
import { clearBoughtLines, confirmOrder } from '../orders/confirm-order';
import { holdUntil } from '../orders/release-order';
import { showOrder } from '../orders/show-order';
import { waysToPay } from '../orders/ways-to-pay';
import { beginCod } from './confirm-cod';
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
  codRefusal?: string | null,
): void {
  if (allowed.includes(method)) return;
  if (method === ONLINE) throw noPaymentLink();
  const reason = method === 'cod' && payments.cod ? codRefusal : undefined;
  throw invalid(
    'paymentMethod',
    reason ??
      (method === 'cod'
        ? msg('Cash on delivery is not available.')
        : msg('Payment by UPI is not available.')),
  );
}

async function beginOnlinePayment(change: OrderChange, earlier: LinkRow[]): Promise<LinkRow> {
  await change.save();
  const link = await writeLink(change.tx, change.order, earlier);
  change.keepLinks();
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
  change.money.chooseMethod(method);
  if (method === 'cod' && lacksAddress(order)) throw invalid('address', askFor('address'));
  if (amountDueOf(order) === 0) await confirmOrder(shop, change);
  else if (method === 'cod') await beginCod(shop, change, settings);
  else if (method === ONLINE) return beginOnlinePayment(change, earlier);
  else {
    // The seller's own hold stands as it was set.
    if (order.channel === 'web')
      await holdUntil(change, order.createdAt + settings.payments.upiHoldHours * HOUR);
    await clearBoughtLines(tx, order);
    await recordEvent(shop, tx, { type: 'order-awaits-payment', order });
  }
  return undefined;
}

/** Holds a pending order to the rules of checkout for this way to pay, and prices it so. */
async function switchMethod(
  shop: Shop,
  change: OrderChange,
  method: PaymentMethod,
  settings: Settings,
): Promise<void> {
  const { tx, order } = change;
  const { paymentMethods, terms } = waysToPay(shop, order, settings);
  requireMethod(method, paymentMethods, settings, terms.codRefusal);
  if (method === order.paymentMethod && method !== 'cod') return;
  if (order.customerId && (method === 'cod' || order.channel === 'web'))
    screenCustomer(shop, await getCustomer(tx, order.customerId), method, settings);
  await screenNetwork(shop, change, method, settings);
  change.money.setPayTerms(payTermsOf(order, method));
}

/** From the order's page: tries again, or pays in another way. */
export async function payOrder(
  shop: Shop,
  target: Target,
  request: { paymentMethod?: PaymentMethod; expectedTotal?: number },
): Promise<CheckoutReply> {
  const seen = await getOrder(shop.db, target);
  const method = request.paymentMethod ?? seen.paymentMethod;
  if (method === null || method === 'cash' || method === 'credit')
    throw invalid('paymentMethod', msg('Please choose how to pay.'));
  // Any other order's link is for an advance.
  const reusable = ({ paymentMethod }: OrderRecord, links: LinkRow[]): boolean =>
    method === ONLINE &&
    paymentMethod === method &&
    links.some((link) => isUsable(link, shop.clock.now()));
  if (canBePaid(seen) && !reusable(seen, await linksOf(shop.db, seen.id)))
    await closeLinksIfAble(shop, seen);

  let link: LinkRow | undefined;
  const order = await changeOrderOnce(shop, target, { kind: 'choice', request }, async (change) => {
    const { tx, order } = change;
    link = undefined;
    // A second tap, or a payment that has just come through.
    if (order.status === 'processing' || order.paymentStatus === 'submitted') return;
    if (order.awaits === 'quote')
      throw conflict('wrong_state', msg('Please wait for our price for shipping.'));
    if (!canBePaid(order))
      throw conflict('wrong_state', msg('This order can no longer be paid.'), {
        status: order.status,
      });
    if (order.channel === 'chat' && lacksAddress(order))
      throw invalid('address', msg('Please give your address first.'));

    const settings = await readSettings(tx);
    const isSameWay = method === order.paymentMethod;
    if (isSameWay && order.awaits) return;
    await switchMethod(shop, change, method, settings);
    requireTotal(request.expectedTotal, order.total, { total: toRupees(order.total) });

    const links = await linksOf(tx, order.id);
    if (reusable(order, links) || (method === 'upi' && isSameWay)) return;
    await dropLinks(tx, order.id);
    link = await beginPayment(shop, change, method, settings, links);
  });
  const paymentLink = await (link ? openLink(shop, order, link) : awaitLink(shop, order));
  return { order: await showOrder(shop, order), paymentLink };
}
