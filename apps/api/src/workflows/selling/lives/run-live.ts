import { msg, t } from '@pallu/messages';
import { inLanguage } from '@pallu/messages/server';
import { formatDate, HOUR, MINUTE } from '@pallu/rules';
import type { Shop } from '../../../context';
import { lotPiecesOf, productIdsOf, waitingIdsOf } from '../../../modules/catalogue/lots';
import {
  lockProducts,
  releaseDrafts,
  type ProductRecord,
} from '../../../modules/catalogue/products';
import { noteBackOnSale } from '../../../modules/catalogue/stock';
import { askedNowOf, isUnsent } from '../../../modules/orders';
import {
  addLive,
  getLive,
  markEnded,
  piecesOfLive,
  readClaims,
  runningLives,
  stands,
  updateClaims,
  type NewLive,
} from '../../../modules/selling/lives';
import { groupBy, indexById, unique } from '../../../platform/collections';
import { toFlag, type Tx } from '../../../platform/db';
import { conflict, invalid } from '../../../platform/errors';
import type { Sender } from '../../../platform/http';
import { RequestKey } from '../../../platform/idempotency';
import { newId } from '../../../platform/ids';
import { enqueue, type Job } from '../../../platform/jobs';
import { makeLotProducts, openLotAt } from '../../catalogue/publish-lot';
import { openEditor } from '../../catalogue/save-products';
import { recordEvent } from '../../messages/record-event';
import { changeOrder } from '../../orders/change-order';
import { holdUntil } from '../../orders/release-order';
import { endOfHold } from './book-claim';

export const sendBillsJob: Job<{ liveId: string }> = { kind: 'send-bills', maxAttempts: Infinity };

/** Sooner than its bookings would usually expire unbilled. */
const LONGEST_SILENCE = 12 * HOUR;

/** Without those that she has deleted or hidden since. */
async function piecesOfLot(tx: Tx, lotId: string): Promise<ProductRecord[]> {
  const waiting = await waitingIdsOf(tx, lotId);
  return (await lockProducts(tx, await productIdsOf(tx, lotId))).filter(
    ({ id, status }) => status === 'live' || (status === 'draft' && waiting.includes(id)),
  );
}

async function chosenPieces(tx: Tx, productIds: string[]): Promise<ProductRecord[]> {
  const products = indexById(await lockProducts(tx, productIds));
  return unique(productIds).map((id) => {
    const product = products.get(id);
    if (!product || product.status === 'archived')
      throw conflict('unavailable', msg('This product is no longer available.'), { productId: id });
    return product;
  });
}

async function openLive(shop: Shop, tx: Tx, request: NewLive, actorId: string): Promise<string> {
  const { lotId = null } = request;
  const lotTitle =
    lotId && (await makeLotProducts(tx, await openEditor(tx, shop.config.apiUrl, actorId), lotId));
  const running = (await runningLives(tx)).find((live) => lotId && live.lotId === lotId);
  if (running) return running.id;

  const products = lotId
    ? await piecesOfLot(tx, lotId)
    : await chosenPieces(tx, request.productIds);
  if (products.length === 0) throw invalid('productIds', msg('Please choose at least one piece.'));
  const unpriced = products.find(({ variants }) => variants.some(({ price }) => price === 0));
  if (unpriced) throw invalid('productIds', msg('{name} needs a price.', { name: unpriced.name }));
  const inLots = await lotPiecesOf(
    tx,
    products.map((product) => product.id),
  );
  const isOneLot =
    inLots.length === products.length && unique(inLots.map((each) => each.lotId)).length === 1;
  const pieces = products.map(({ id: productId, status }, index) => ({
    productId,
    number: (isOneLot && inLots.find((each) => each.productId === productId)?.number) || index + 1,
    waits: toFlag(status === 'draft'),
  }));
  const title =
    request.title ||
    lotTitle ||
    inLanguage('en', () => t('Live, {date}', { date: formatDate(tx.now) }));
  const id = newId();
  await addLive(
    tx,
    { id, title, lotId },
    pieces.sort((left, right) => left.number - right.number),
  );
  return id;
}

/** Gives its id. A lot that is live already gives that live. */
export function goLive(shop: Shop, request: NewLive, { actorId, key }: Sender): Promise<string> {
  const once = new RequestKey({
    scope: 'live',
    key,
    request,
    reused: () => msg('This Idempotency-Key was used for a different request.'),
  });
  return shop.db.transact(async (tx) => {
    const earlier = await once.claim(tx);
    if (earlier) return earlier;
    const id = await openLive(shop, tx, request, actorId);
    await once.record(tx, id, '');
    return id;
  });
}

/** One transaction for each buyer, which marks her claims. So any process can go on, and nobody is told twice. */
export async function sendBills(shop: Shop, liveId: string): Promise<void> {
  const live = await getLive(shop.db, { id: liveId });
  const claims = await readClaims(shop.db, shop.clock.now(), { liveId, status: 'booked' });
  const unbilled = claims.filter(({ status, billed }) => status === 'booked' && !billed);
  for (const [id, own] of groupBy(unbilled, ({ order }) => order?.id ?? ''))
    await changeOrder(shop, { id, follows: true }, async (change) => {
      const { tx, order } = change;
      const marked = await updateClaims(
        tx,
        own.map((claim) => claim.id),
        { billed: 1 },
        { billed: 0 },
      );
      if (!marked || !isUnsent(order)) return;
      // This was the live that her parcel waited for.
      if (order.createdAt < live.createdAt) change.parcels.waitForNext(false);
      if (order.status === 'pending') await holdUntil(change, endOfHold(live, tx.now));
      if (askedNowOf(order) > 0) await recordEvent(shop, tx, { type: 'live-bill', order });
    });
  shop.realtime.tellStaff('deskChanged', { _id: liveId });
}

/** Puts its drafts on ordinary sale, and sends each buyer her bill. Harmless to repeat. */
export async function endLive(shop: Shop, id: string): Promise<void> {
  await shop.db.transact(async (tx) => {
    const { lotId } = await getLive(tx, { id });
    if (!(await markEnded(tx, id))) return;
    if (lotId) await openLotAt(tx, lotId);
    const drafts = (await piecesOfLive(tx, id)).filter(({ waits }) => waits);
    await releaseDrafts(
      tx,
      await lockProducts(
        tx,
        drafts.map(({ productId }) => productId),
      ),
    );
    await noteBackOnSale(tx);
    // For a crash before the last bill, and a booking that commits just after this.
    await enqueue(tx, sendBillsJob, { liveId: id }, { runAt: tx.now + MINUTE });
  });
  await sendBills(shop, id);
}

/** One that has no claim yet may be waiting for its day. */
export async function endForgottenLives(shop: Shop): Promise<void> {
  const now = shop.clock.now();
  for (const { id: liveId } of await runningLives(shop.db)) {
    const last = (await readClaims(shop.db, now, { liveId })).findLast(stands);
    if (last && last.createdAt + LONGEST_SILENCE <= now) await endLive(shop, liveId);
  }
}
