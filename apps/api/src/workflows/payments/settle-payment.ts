import { msg } from '@pallu/messages';
import type { Shop } from '../../context';
import {
  amountDueOf,
  carriedOf,
  claimsOf,
  excessCarriedOf,
  type OrderChange,
} from '../../modules/orders';
import {
  isStranger,
  markUnknown,
  noteStrayPayment,
  type GatewayLink,
  type GatewayPayment,
  type LinkRow,
} from '../../modules/payments';
import { ONLINE } from '../../modules/site/settings';
import { ShopError } from '../../platform/errors';
import { recordEvent } from '../messages/record-event';
import { changeOrder } from '../orders/change-order';
import { reportProblem } from '../orders/report-problem';
import { receivePayment } from './receive-payment';

/** A bank can confirm a payment days after the shopper gave it up and chose another way. */
async function warnOfPayingTwice(shop: Shop, change: OrderChange, amount: number): Promise<void> {
  const { tx, order } = change;
  const claim = claimsOf(order).find((each) => each.amount > amountDueOf(order));
  if (claim)
    await recordEvent(shop, tx, {
      type: 'paid-online-and-by-upi',
      order,
      amount,
      reference: claim.reference,
    });
  if (excessCarriedOf(order) === 0) return;
  const facts = { amount, carried: carriedOf(order), due: amountDueOf(order) };
  await recordEvent(shop, tx, { type: 'paid-online-after-cod', order, ...facts });
}

/** An offer lowers what the gateway charges, and a fee raises it. Its word that our link is paid settles that. */
async function paysLink(
  shop: Shop,
  link: LinkRow,
  payment: GatewayPayment,
  known?: GatewayLink,
): Promise<boolean> {
  if (payment.currency !== 'INR') return false;
  if (payment.amount === link.amount) return true;
  const remote = known ?? (await shop.settler?.findLink(link));
  const isItsPayment = remote?.payments.length === 1 && remote.payments[0]?.id === payment.id;
  return isItsPayment && remote.paid && remote.amount === link.amount && remote.currency === 'INR';
}

function isPlayMoney({ connector, config }: Shop, link: LinkRow): boolean {
  return link.mode === 'test' && connector.hasLiveKeys(config);
}

/** Serves the webhook, the browser's return and the reconciler alike, in any order and any number of times. */
export async function settlePayment(
  shop: Shop,
  link: LinkRow,
  payment: GatewayPayment,
  remote?: GatewayLink,
): Promise<void> {
  if (isPlayMoney(shop, link)) return;
  const { id, amount, currency } = payment;
  const isAccepted = await paysLink(shop, link, payment, remote);
  await changeOrder(shop, { id: link.orderId, follows: true }, async (change) => {
    const { order } = change;
    const known = order.payments.findLast(
      (each) => each.provider === ONLINE && each.reference === id,
    );
    if (isAccepted && known?.status !== 'received') {
      if (known) change.clearProblems();
      const receipt = {
        provider: ONLINE,
        reference: id,
        amount: link.amount,
        charged: amount,
      } as const;
      await receivePayment(shop, change, receipt);
      await warnOfPayingTwice(shop, change, link.amount);
    } else if (!known) {
      change.money.turnAway(id, amount);
      const facts = { order, paymentId: id, currency, amount, expected: link.amount };
      await reportProblem(shop, change, { type: 'paid-wrong-amount', ...facts });
    }
    if (payment.fee !== undefined) change.money.noteFee(id, payment.fee);
  });
}

/** For a link of ours that the shop no longer has. One from the gateway's dashboard has no id of ours. */
export async function reportStrayPayment(
  shop: Shop,
  linkId: string,
  { id, amount }: GatewayPayment,
): Promise<void> {
  if (!/^[0-9a-f]{24}$/.test(linkId)) return;
  await shop.db.transact(async (tx) => {
    if (await noteStrayPayment(tx, id, amount))
      await recordEvent(shop, tx, { type: 'stray-payment', paymentId: id, amount });
  });
}

/** A link is paid and that cannot be saved. Unlike a silent gateway, this is never waited out. */
export class UnsettledLink extends ShopError {
  constructor(cause?: unknown) {
    super(503, 'unavailable', msg('A payment cannot be checked just now. Please try again later.'));
    this.cause = cause;
  }
}

/** The gateway made this link, and the shop no longer has keys that can ask about it. It may be paid. */
export class UnknownLink extends UnsettledLink {}

async function askAbout({ db, settler }: Shop, link: LinkRow): Promise<GatewayLink | undefined> {
  const remote = await settler?.findLink(link).catch((error: unknown) => {
    // A gateway that is down does not make an unknown link known.
    if (!link.gatewayId || !(link.isUnknown || isStranger(error))) throw error;
    return undefined;
  });
  const isUnknown = link.gatewayId && !remote ? 1 : 0;
  if (isUnknown !== link.isUnknown) await db.transact((tx) => markUnknown(tx, link.id, isUnknown));
  if (isUnknown) throw new UnknownLink();
  return remote;
}

/** Asks the gateway about a link, and settles whatever has been paid on it. */
export async function checkLink(shop: Shop, link: LinkRow): Promise<GatewayLink | undefined> {
  if (isPlayMoney(shop, link)) return undefined;
  const remote = await askAbout(shop, link);
  for (const payment of remote?.payments ?? [])
    await settlePayment(shop, link, payment, remote).catch((cause: unknown) => {
      throw new UnsettledLink(cause);
    });
  return remote;
}
