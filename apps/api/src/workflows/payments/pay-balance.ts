import { toRupees } from '@pallu/rules';
import type { Shop } from '../../context';
import {
  askedNowOf,
  canPayBalance,
  changeKey,
  getOrder,
  type CheckoutReply,
} from '../../modules/orders';
import { linksOf, type LinkRow } from '../../modules/payments';
import { ONLINE, paymentMethodsFor, readSettings } from '../../modules/site/settings';
import { requireTotal } from '../checkout/price-items';
import { changeOrder, type Target } from '../orders/change-order';
import { showOrder, upiRequestFor } from '../orders/show-order';
import { requireMethod } from './pay-order';
import { awaitLink, closeLinksIfAble, isUsable, openLink, writeLink } from './payment-links';

/** Gives the means to pay an advance, or what is left on a confirmed order. If nothing is, it only shows the order. */
export async function payBalance(
  shop: Shop,
  target: Target,
  {
    paymentMethod,
    expectedAmount,
  }: { paymentMethod: 'upi' | typeof ONLINE; expectedAmount?: number },
): Promise<CheckoutReply> {
  const isOnline = paymentMethod === ONLINE;
  const reusable = (links: LinkRow[]): boolean =>
    isOnline && links.some((link) => isUsable(link, shop.clock.now()));
  const seen = await getOrder(shop.db, target);
  if (canPayBalance(seen) && !reusable(await linksOf(shop.db, seen.id)))
    await closeLinksIfAble(shop, seen);

  const settings = await readSettings(shop.db);
  let link: LinkRow | undefined;
  const order = await changeOrder(shop, target, async ({ tx, order }) => {
    link = undefined;
    // A repeat goes on: it gets the same link while that can be paid, and otherwise needs a new one.
    const key = changeKey('balance', order.id, target.key, { paymentMethod, expectedAmount });
    await key.claim(tx, order.id);
    if (!canPayBalance(order)) return;
    const amount = askedNowOf(order);
    requireMethod(
      paymentMethod,
      paymentMethodsFor(settings, shop.gateway !== undefined, amount),
      settings,
    );
    requireTotal(expectedAmount, amount, { total: toRupees(amount) });
    const links = await linksOf(tx, order.id);
    if (isOnline && !reusable(links)) link = await writeLink(tx, order, links);
  });
  const shown = await showOrder(shop, order);
  if (!canPayBalance(order)) return { order: shown };
  if (!isOnline) return { order: { ...shown, upi: await upiRequestFor(order, settings) } };
  return {
    order: shown,
    paymentLink: await (link ? openLink(shop, order, link) : awaitLink(shop, order, true)),
  };
}
