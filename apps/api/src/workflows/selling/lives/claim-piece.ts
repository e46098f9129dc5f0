import { msg } from '@pallu/messages';
import type { Shop } from '../../../context';
import { lockProduct } from '../../../modules/catalogue/products';
import { readHolds } from '../../../modules/catalogue/stock';
import { checkCut, select } from '../../../modules/checkout/cart';
import { sourceOf } from '../../../modules/orders';
import {
  addClaim,
  buyerFor,
  getClaim,
  getLive,
  getPiece,
  lockBuyer,
  piecesOfLive,
  readClaims,
  readQueues,
  sellsDraft,
  stands,
  type BuyerRow,
  type ClaimRequest,
  type LiveClaim,
  type LiveRow,
  type VisitorClaim,
  type WantedPiece,
} from '../../../modules/selling/lives';
import { localeFor, readSettings } from '../../../modules/site/settings';
import { unique } from '../../../platform/collections';
import type { Tx } from '../../../platform/db';
import { conflict, invalid, ShopError } from '../../../platform/errors';
import type { Sender } from '../../../platform/http';
import { RequestKey } from '../../../platform/idempotency';
import { sha256 } from '../../../platform/ids';
import { bookClaim, hasEnough, lockOrdersOf, refuseIfBlocked, serveQueues } from './book-claim';

const MOST_UNPAID = 5;
const LONGEST_QUEUE = 50;
/** In centimetres. */
const LONGEST_CUT = 1000;

/** Until she pays, one visitor may keep a few pieces, and one network a third of the live. */
async function screenVisitor(shop: Shop, tx: Tx, { id, liveId, ipHash }: BuyerRow): Promise<void> {
  const count = (await piecesOfLive(tx, liveId)).length;
  const most = Math.min(MOST_UNPAID, Math.ceil(count / 2));
  await tx.lock(`live-network:${ipHash ?? ''}`);
  const claims = (await readClaims(tx, tx.now, { liveId, ipHash })).filter(stands);
  const held = await readHolds(tx, unique(claims.map(({ productId }) => productId)));
  // A place in the queue for a piece that has been sold keeps nothing from anyone.
  const unpaid = claims.filter(
    ({ order, variantId }) => (order?.balance ?? held.get(variantId) ?? 0) > 0,
  );
  if (unpaid.filter(({ buyerId }) => buyerId === id).length >= most)
    throw new ShopError(
      429,
      'too_many_holds',
      msg(
        '{most, plural, one {You can have # piece booked or waiting.} other {You can have # pieces booked or waiting.}} To book more, please pay your bill or cancel one.',
        { most },
      ),
    );
  if (shop.config.rateLimits && unpaid.length >= Math.max(most, count / 3))
    throw new ShopError(
      429,
      'too_many_holds',
      msg('We cannot book more here just now. Please write the number in the live chat.'),
    );
}

/** Booked if there is enough of it, and otherwise queued. Asking again gives the same claim. */
async function claimFor(
  shop: Shop,
  tx: Tx,
  live: LiveRow,
  buyer: BuyerRow,
  { number, variantId, quantity: asked }: WantedPiece,
  actorId?: string,
): Promise<string> {
  const piece = await getPiece(tx, live.id, number);
  // An order is locked before a product.
  await lockOrdersOf(tx, buyer);
  await lockProduct(tx, piece.productId);
  await serveQueues(shop, tx, [piece.productId]);
  const product = await lockProduct(tx, piece.productId);
  const least = product.minLength ?? 100;
  const item = {
    id: product.id,
    variantId,
    quantity: asked ?? (product.unit === 'piece' ? 1 : least / 100),
  };
  const selection = select({ ...item, evenIfDraft: sellsDraft(live, piece) }, product, []);
  const { variant, quantity } = selection;

  const same = (await readClaims(tx, tx.now, { buyerId: buyer.id })).find(
    (each) => stands(each) && each.variantId === variant.id && each.quantity === quantity,
  );
  if (same) return same.id;
  if (!actorId) {
    if (quantity > (product.unit === 'piece' ? 1 : Math.max(LONGEST_CUT, least)))
      throw invalid('quantity', msg('For this much, please write in the live chat.'));
    if ((await readQueues(tx, tx.now, [product.id])).length >= LONGEST_QUEUE)
      throw conflict('too_many', msg('The queue for this piece is full.'));
    await refuseIfBlocked(shop, tx, buyer);
    await screenVisitor(shop, tx, buyer);
  }

  const wanted = { number, productId: product.id, variantId: variant.id, quantity };
  const claim = await addClaim(tx, { ...wanted, liveId: live.id, buyerId: buyer.id });
  if (hasEnough(product, claim)) await bookClaim(shop, tx, claim, product, { actorId });
  else if (quantity > 1) {
    // Nobody waits for more than could come free.
    const most = (variant.stock ?? 0) + ((await readHolds(tx, [product.id])).get(variant.id) ?? 0);
    if (quantity > most) throw conflict('out_of_stock', msg('Out of Stock!'));
    checkCut(selection, most);
  }
  tx.afterCommit(() => shop.realtime.tellStaff('deskChanged', { _id: live.id }));
  return claim.id;
}

/** Also once the live has ended, for one who writes late. */
export function claimAtDesk(
  shop: Shop,
  liveId: string,
  request: ClaimRequest,
  { actorId, key }: Sender,
): Promise<LiveClaim> {
  const once = new RequestKey({
    scope: `claim:${liveId}`,
    key,
    request,
    reused: () => msg('This Idempotency-Key was used for a different request.'),
  });
  return shop.db.transact(async (tx) => {
    const earlier = await once.claim(tx);
    if (earlier) return getClaim(tx, tx.now, { id: earlier });
    const live = await getLive(tx, { id: liveId });
    const { name = '', phone = '' } = request.buyer ?? {};
    const unknown = { locale: '', campaign: '', keyHash: null, ipHash: null };
    const buyer = request.buyerId
      ? await lockBuyer(tx, liveId, request.buyerId)
      : await buyerFor(tx, { liveId, name, phone, ...unknown });
    const id = await claimFor(shop, tx, live, buyer, request, actorId);
    await once.record(tx, id, '');
    return getClaim(tx, tx.now, { id });
  });
}

export function claimOnPage(
  shop: Shop,
  { slug, key, network }: { slug: string; key: string; network: string },
  request: VisitorClaim,
): Promise<unknown> {
  return shop.db.transact(async (tx) => {
    const live = await getLive(tx, { slug });
    if (live.endedAt !== null) throw conflict('live_ended', msg('This live has ended.'));
    const buyer = await buyerFor(tx, {
      ...request.buyer,
      liveId: live.id,
      locale: localeFor(await readSettings(tx)),
      campaign: sourceOf(request.cameFrom).campaign,
      keyHash: sha256(key),
      ipHash: sha256(network),
    });
    return claimFor(shop, tx, live, buyer, request);
  });
}
