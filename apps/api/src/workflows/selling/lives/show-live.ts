import { fromStoredQuantity, toRupees } from '@pallu/rules';
import type { Shop } from '../../../context';
import { billsAbout, presentMessage } from '../../../modules/messages';
import { askedNowOf, getOrder, owesOnDelivery } from '../../../modules/orders';
import {
  findVisitor,
  getLive,
  piecesOfLive,
  presentLivePage,
  readClaims,
  readQueues,
  stands,
  type Bill,
  type Live,
  type LiveClaim,
  type LiveRow,
  type LiveSummary,
  type ShownClaim,
  type Visit,
} from '../../../modules/selling/lives';
import { toIsoTime } from '../../../platform/clock';
import { groupBy, sum, unique } from '../../../platform/collections';
import { sha256 } from '../../../platform/ids';
import { visitorMayCancel } from './cancel-claim';

type BilledOrder = NonNullable<LiveClaim['order']>;

export async function showClaims(
  { db, clock, shelf }: Shop,
  claims: LiveClaim[],
): Promise<ShownClaim[]> {
  const waiting = claims.flatMap(({ status, productId }) => (status === 'queued' ? productId : []));
  const queues = groupBy(await readQueues(db, clock.now(), waiting), (claim) => claim.variantId);
  await shelf.refresh();
  return claims.map(
    ({ id, number, productId, variantId, status, buyerId, buyer, order, ...claim }) => ({
      _id: id,
      number,
      variantId,
      quantity: fromStoredQuantity(claim.quantity, shelf.get(productId)?.unit ?? 'piece'),
      status,
      place: (queues.get(variantId)?.findIndex((each) => each.id === id) ?? -1) + 1 || null,
      orderId: order?.id ?? null,
      buyerId,
      buyer: { name: buyer.name, phone: buyer.phone },
      byPage: buyer.ipHash !== null,
      createdAt: toIsoTime(claim.createdAt),
    }),
  );
}

function byOrder(claims: LiveClaim[]): { order: BilledOrder; pieces: number[]; amount: number }[] {
  const booked = claims.filter(({ status }) => status === 'booked');
  return [...groupBy(booked, (claim) => claim.order)].flatMap(([order, own]) =>
    order
      ? {
          order,
          pieces: unique(own.map(({ number }) => number)),
          amount: sum(own, (claim) => claim.amount),
        }
      : [],
  );
}

function stateOf({ balance, paymentStatus, restOnDelivery, status }: BilledOrder): Bill['state'] {
  if (balance <= 0) return 'paid';
  if (paymentStatus === 'submitted') return 'claimed';
  return restOnDelivery && status !== 'pending' ? 'cod' : 'unpaid';
}

async function summarise(
  { db, shelf, config }: Shop,
  live: LiveRow,
  claims: LiveClaim[],
): Promise<LiveSummary> {
  const bills = byOrder(claims);
  const [first] = await piecesOfLive(db, live.id);
  await shelf.refresh();
  // What is still owed on an order is taken to be for its newest pieces.
  const paid = sum(bills, ({ order, amount }) => Math.max(0, amount - Math.max(0, order.balance)));
  return {
    _id: live.id,
    slug: live.slug,
    title: live.title,
    url: `${config.shopUrl}/live/${encodeURIComponent(live.slug)}`,
    image: shelf.get(first?.productId ?? '')?.image ?? '',
    ended: live.endedAt !== null,
    booked: toRupees(sum(bills, ({ amount }) => amount)),
    paid: toRupees(paid),
    createdAt: toIsoTime(live.createdAt),
  };
}

export async function showSummary(shop: Shop, live: LiveRow): Promise<LiveSummary> {
  const which = { liveId: live.id, status: 'booked' } as const;
  return summarise(shop, live, await readClaims(shop.db, shop.clock.now(), which));
}

export async function showLive(shop: Shop, id: string): Promise<Live> {
  const { db, shelf, clock } = shop;
  const live = await getLive(db, { id });
  const claims = (await readClaims(db, clock.now(), { liveId: id })).filter(stands);
  const bills = byOrder(claims);
  const messages = await billsAbout(
    db,
    bills.map(({ order }) => order.id),
  );
  return {
    ...(await summarise(shop, live, claims)),
    ...(await presentLivePage(db, shelf, live)),
    claims: await showClaims(shop, claims),
    bills: bills.map(({ order, pieces, amount }) => {
      const message = messages.findLast(({ orderId }) => orderId === order.id);
      return {
        orderId: order.id,
        number: order.number,
        name: order.name,
        phone: order.phone,
        pieces,
        amount: toRupees(amount),
        due: toRupees(Math.max(0, order.balance)),
        state: stateOf(order),
        message: message ? presentMessage(message) : null,
      };
    }),
  };
}

/** What stands of one visitor's. A key that has claimed nothing has nothing. */
export async function claimsOfVisitor(
  { db, clock }: Shop,
  slug: string,
  key: string,
): Promise<LiveClaim[]> {
  const buyer = await findVisitor(db, sha256(key), (await getLive(db, { slug })).id);
  return buyer ? (await readClaims(db, clock.now(), { buyerId: buyer.id })).filter(stands) : [];
}

export async function showVisit(shop: Shop, slug: string, key: string): Promise<Visit> {
  const claims = await claimsOfVisitor(shop, slug, key);
  const cancellable = claims.filter(({ status }) => status === 'queued');
  const bills = [];
  for (const {
    order: { id },
  } of byOrder(claims)) {
    const order = await getOrder(shop.db, { id });
    cancellable.push(
      ...claims.filter((each) => each.order?.id === id && visitorMayCancel(each, order)),
    );
    const paysAtDoor = order.confirmedAt !== null && owesOnDelivery(order);
    bills.push({
      token: order.token,
      number: order.number,
      total: toRupees(order.total - order.credited),
      payNow: paysAtDoor ? 0 : toRupees(askedNowOf(order)),
      holdUntil: order.holdUntil === null ? null : toIsoTime(order.holdUntil),
    });
  }
  return {
    claims: (await showClaims(shop, claims)).map(
      ({ _id, number, variantId, quantity, status, place }) => ({
        ...{ _id, number, variantId, quantity, status, place },
        mayCancel: cancellable.some(({ id }) => id === _id),
      }),
    ),
    bills,
  };
}
