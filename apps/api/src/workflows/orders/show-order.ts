import { say, t } from '@pallu/messages';
import { dayOf, toRupees } from '@pallu/rules';
import type { Shop } from '../../context';
import { couldHaveDocuments, documentsOf } from '../../modules/books/invoices';
import {
  askedNowOf,
  awaitsUpiReference,
  canBePaid,
  canPayBalance,
  claimsOf,
  goodsOf,
  lapsedAmountOf,
  mayCancel,
  mayWait,
  ORDER_STATUSES,
  parcelsThatAre,
  payableOf,
  presentOrder,
  presentQuantities,
  readHistory,
  returnWindowOf,
  shopperMayAddress,
  situationOf,
  describeSituation,
  type OrderDetail,
  type OrderRecord,
} from '../../modules/orders';
import { upiRequest } from '../../modules/payments';
import { reviewedProductIds } from '../../modules/people/reviews';
import { toPublicUrl } from '../../modules/site/media';
import { readSettings, type Settings } from '../../modules/site/settings';
import { toIsoTime } from '../../platform/clock';
import { unique } from '../../platform/collections';
import { ShopError } from '../../platform/errors';
import { requireCodStillOffered } from '../checkout/screen-order';
import { waysToPay } from './ways-to-pay';

async function reviewable({ db }: Shop, order: OrderRecord): Promise<string[]> {
  if (order.status !== 'delivered') return [];
  const reviewed = await reviewedProductIds(db, order.id);
  const arrived = parcelsThatAre(order, 'delivered').flatMap(({ lines }) =>
    lines.map(({ lineId }) => lineId),
  );
  const lines = goodsOf(order).filter(({ id }) => arrived.includes(id));
  return unique(lines.map(({ productId }) => productId)).filter((id) => !reviewed.includes(id));
}

export async function upiRequestFor(
  order: OrderRecord,
  { payments, legal, shop }: Settings,
): Promise<OrderDetail['upi']> {
  if (!payments.upiAddress) return null;
  return upiRequest(
    { address: payments.upiAddress, payee: legal.name || shop.name },
    order.number,
    askedNowOf(order),
  );
}

/** Staff keep both a mistake and its undoing. The shopper sees neither. */
function timelineOf(history: { kind: string; createdAt: number }[]): OrderDetail['timeline'] {
  const timeline: OrderDetail['timeline'] = [];
  for (const { kind, createdAt } of history) {
    const status = ORDER_STATUSES.find((each) => each === kind);
    const undone = timeline.findLastIndex((entry) => kind === `undo-${entry.status}`);
    if (status) timeline.push({ status, at: toIsoTime(createdAt) });
    else if (undone >= 0) timeline.splice(undone, 1);
  }
  return timeline;
}

function presentReturns(
  { clock, config }: Shop,
  order: OrderRecord,
  settings?: Settings,
): Pick<OrderDetail, 'returnWindow' | 'returnRequests'> {
  const window = settings && returnWindowOf(order, settings.returns, clock.now());
  return {
    returnWindow: window
      ? {
          lastDay: dayOf(window.closesAt - 1),
          lines: presentQuantities(order, window.lines),
          excepted: window.excepted,
        }
      : null,
    returnRequests: order.returnRequests.map(
      ({ id, kind, status, lines, reason, photos, reply, createdAt }) => ({
        _id: id,
        kind,
        status,
        lines: presentQuantities(order, lines),
        reason,
        photos: photos.map((url) => toPublicUrl(url, config.apiUrl)),
        reply,
        createdAt: toIsoTime(createdAt),
      }),
    ),
  };
}

/** What pressing Confirm would be answered with, so that the page says it and does not ask. */
async function refusalToConfirm(shop: Shop, order: OrderRecord): Promise<ShopError | undefined> {
  try {
    if (order.awaits === 'confirmation') await requireCodStillOffered(shop, shop.db, order);
    return undefined;
  } catch (error) {
    if (error instanceof ShopError) return error;
    throw error;
  }
}

/** The order as its shopper sees it, with what can be done next. */
export async function showOrder(shop: Shop, order: OrderRecord): Promise<OrderDetail> {
  const { db, config } = shop;
  const claims = claimsOf(order);
  // A claim for a part leaves the rest to be sent in the same way.
  const asksMore = order.status === 'pending' && claims.length > 0 && askedNowOf(order) > 0;
  const [history, documents, settings] = await Promise.all([
    readHistory(db, order.id),
    couldHaveDocuments(order) ? documentsOf(db, order.id) : [],
    canBePaid(order) || asksMore || order.deliveredAt !== null ? readSettings(db) : undefined,
  ]);
  const refusal = await refusalToConfirm(shop, order);
  const mayPay = canBePaid(order) && refusal?.code !== 'order_declined';
  const toPayBy = mayPay ? settings : undefined;
  const { heading, text, payment } = describeSituation(order, 'this');
  return {
    ...presentOrder(order, config.apiUrl),
    ...presentReturns(shop, order, settings),
    can: {
      pay: mayPay,
      payBalance: canPayBalance(order),
      giveUpiReference:
        claims.length > 0 ||
        (awaitsUpiReference(order) && order.confirmedAt === null && order.awaits === null),
      confirm: order.awaits === 'confirmation' && !refusal,
      setAddress: shopperMayAddress(order),
      cancel: mayCancel(order, 'shopper'),
    },
    ...(mayWait(order) && { mayWait: true }),
    situation: situationOf(order),
    claims: claims.map(({ reference, screenshotId, amount, createdAt }) => ({
      reference: reference ?? '',
      screenshotId: screenshotId ?? undefined,
      amount: toRupees(amount),
      createdAt: toIsoTime(createdAt),
    })),
    standing: refusal
      ? { heading: t('We cannot confirm your order'), text: say(refusal.words), payment }
      : { heading, text, payment },
    ...(lapsedAmountOf(order) > 0 && { lapsedCredit: toRupees(lapsedAmountOf(order)) }),
    payable: toRupees(payableOf(order)),
    payNow: toRupees(askedNowOf(order)),
    ...(toPayBy ? waysToPay(shop, order, toPayBy) : { paymentMethods: [], terms: null }),
    upi:
      settings && (asksMore || (toPayBy && order.paymentMethod === 'upi'))
        ? await upiRequestFor(order, settings)
        : null,
    timeline: timelineOf(history),
    documents: documents.map(({ id, kind, number, total, issuedAt }) => ({
      _id: id,
      kind,
      number,
      total: toRupees(total),
      issuedAt: toIsoTime(issuedAt),
    })),
    reviewable: await reviewable(shop, order),
  };
}
