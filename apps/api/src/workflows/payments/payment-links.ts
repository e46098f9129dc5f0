import { setTimeout as sleep } from 'node:timers/promises';
import { msg, t } from '@pallu/messages';
import { MINUTE } from '@pallu/rules';
import type { Shop } from '../../context';
import {
  askedNowOf,
  getOrder,
  type CheckoutReply,
  type OrderKey,
  type OrderRecord,
} from '../../modules/orders';
import {
  addLink,
  dropLinks,
  GatewayRefusal,
  linksOf,
  MIN_GATEWAY_AMOUNT,
  updateLink,
  type LinkRow,
} from '../../modules/payments';
import { ONLINE, readSettings } from '../../modules/site/settings';
import type { Tx } from '../../platform/db';
import { conflict, invalid, messageOf, ShopError } from '../../platform/errors';
import { checkLink, UnknownLink, UnsettledLink } from './settle-payment';

type PaymentLink = CheckoutReply['paymentLink'];

/** Longer than the gateway is given to answer. */
const CREATION_TIME = 20_000;
const POLL_INTERVAL = 100;

// The gateway wants at least 15 minutes.
const LINK_LIFE = 20 * MINUTE;
/** Each try may lengthen a hold, even one that fails, so there cannot be many. */
const MAX_LINKS = 10;

/** Writes the order's one payable link, in place of its `earlier` ones. It has yet to be opened. */
export async function writeLink(tx: Tx, order: OrderRecord, earlier: LinkRow[]): Promise<LinkRow> {
  const amount = askedNowOf(order);
  if (amount < MIN_GATEWAY_AMOUNT)
    throw invalid('paymentMethod', msg('An online payment must be at least ₹1.'));
  if (earlier.filter((link) => link.amount === amount).length >= MAX_LINKS)
    throw conflict(
      'too_many',
      msg('This order has had too many payment links. Please pay in another way, or order again.'),
    );
  if (earlier.length > 0) await dropLinks(tx, order.id);
  return addLink(tx, { orderId: order.id, amount, expiresAt: tx.now + LINK_LIFE });
}

export function noPaymentLink(): ShopError {
  return new ShopError(502, 'gateway_failed', msg('Failed to get payment link'));
}

/** Whether a shopper can be sent to it, now or in a moment, with time enough to pay. */
export function isUsable({ status, expiresAt, createdAt }: LinkRow, now: number): boolean {
  return status === 'creating'
    ? now - createdAt < CREATION_TIME
    : status === 'open' && expiresAt - now > 2 * MINUTE;
}

/** Makes a written link at the gateway. One that fails is closed here, and its job cleans up there. */
export async function openLink(
  { db, config, gateway, log }: Shop,
  order: OrderRecord,
  link: LinkRow,
): Promise<PaymentLink> {
  const { shop } = await readSettings(db);
  const made = await gateway
    ?.createLink({
      reference: link.id,
      amount: link.amount,
      description: t('{name}, order {number}', { name: shop.name, number: order.number }),
      expiresAt: link.expiresAt,
      returnUrl: `${config.apiUrl}/api/payments/${ONLINE}/return`,
      customer: order,
    })
    .catch((error: unknown) => {
      log.warn({ reason: messageOf(error) }, 'The gateway gave no payment link');
    });
  const mode = config.razorpay?.keyId.startsWith('rzp_live_') ? 'live' : 'test';
  const changes: Partial<LinkRow> = made
    ? { status: 'open', gatewayId: made.id, url: made.url, mode }
    : { status: 'closed' };
  const stillWanted = await db.transact((tx) => updateLink(tx, link.id, changes));
  if (!made || !stillWanted) throw noPaymentLink();
  return { id: made.id, short_url: made.url };
}

/** The order's one payable link, waiting for it if another request is still making it. */
export async function awaitLink(
  { db, clock }: Shop,
  order: OrderRecord,
  isWanted = order.status === 'pending' && order.paymentMethod === ONLINE,
): Promise<PaymentLink> {
  if (!isWanted) return undefined;
  for (let waited = 0; waited < CREATION_TIME; waited += POLL_INTERVAL) {
    const link = (await linksOf(db, order.id)).findLast((each) => isUsable(each, clock.now()));
    if (!link) break;
    if (link.gatewayId) return { id: link.gatewayId, short_url: link.url };
    await sleep(POLL_INTERVAL);
  }
  throw noPaymentLink();
}

/** Makes sure that a link cannot be paid any more, and settles it if it has been. */
export async function closeLink(shop: Shop, link: LinkRow): Promise<void> {
  const remote = await checkLink(shop, link);
  if (remote?.payable) {
    await shop.settler?.cancelLink(remote.id).catch(async (error: unknown) => {
      // It was paid, or it expired, between the two calls.
      if (!(error instanceof GatewayRefusal) || (await checkLink(shop, link))?.payable) throw error;
    });
  }
  await shop.db.transact((tx) => updateLink(tx, link.id, { status: 'closed' }));
}

/** Runs a change, and then closes at the gateway any link that it outdated. Failing that, the link's job will. */
export async function closingOutdatedLinks(
  shop: Shop,
  key: OrderKey,
  change: () => Promise<OrderRecord>,
): Promise<OrderRecord> {
  const { id } = await getOrder(shop.db, key);
  const wasLive = (await linksOf(shop.db, id)).filter(({ status }) => status !== 'closed');
  const order = await change();
  if (wasLive.length === 0) return order;
  for (const link of await linksOf(shop.db, id)) {
    if (link.status !== 'closed' || !wasLive.some((each) => each.id === link.id)) continue;
    await closeLink(shop, link).catch((error: unknown) => {
      shop.log.warn(
        { reason: messageOf(error), order: order.number },
        'Could not close a payment link',
      );
    });
  }
  return getOrder(shop.db, { id });
}

/**
 * False if the gateway could not be asked. The links' jobs then finish the work. Where its keys are
 * gone, only staff may go on, since they can look in the gateway's dashboard.
 */
export async function closeLinksIfAble(
  shop: Shop,
  order: OrderRecord,
  actorId?: string,
): Promise<boolean> {
  try {
    for (const link of await linksOf(shop.db, order.id))
      if (link.status !== 'closed') await closeLink(shop, link);
    return true;
  } catch (error) {
    if (error instanceof UnsettledLink && !(error instanceof UnknownLink && actorId)) throw error;
    shop.log.warn(
      { reason: messageOf(error), order: order.number },
      'Could not close a payment link',
    );
    return false;
  }
}
