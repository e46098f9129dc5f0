import { msg } from '@pallu/messages';
import { toRupees } from '@pallu/rules';
import type { Shop } from '../../context';
import { bookEarnings } from '../../modules/books/earnings';
import { updateDocuments } from '../../modules/books/invoices';
import { PRODUCTS_CHANGED } from '../../modules/catalogue/products';
import { refreshMessages } from '../../modules/messages';
import {
  alreadyMerged,
  changeKey,
  lockOrder,
  OrderChange,
  type OrderKey,
  type OrderRecord,
} from '../../modules/orders';
import { dropLinks } from '../../modules/payments';
import type { Tx } from '../../platform/db';
import { conflict } from '../../platform/errors';
import { isWords } from '../../platform/stored-words';
import { decideRest } from './cod-rest';
import { confirmOrder } from './confirm-order';
import { fileBusiness } from './file-order';
import { followBookings } from './follow-bookings';
import { isCoveredByCredit } from './store-credit';

/** An order, the member of staff who acts on it, if one does, and the request's idempotency key. */
export type Target = OrderKey & { actorId?: string; key?: string };

/** Saves the order, lets its bookings, links, documents, earnings and unsent messages follow, and tells staff. */
export async function finishChange(shop: Shop, change: OrderChange): Promise<OrderRecord> {
  const { config, realtime, serveQueues } = shop;
  const { tx, order } = change;
  if (isCoveredByCredit(order)) await confirmOrder(shop, change);
  await decideRest(change);
  if (change.before?.parcels.length) await followBookings(change, change.before);
  if (!(await change.save())) return order;
  // What it held is now sold.
  if (change.confirms)
    tx.markChanged(
      PRODUCTS_CHANGED,
      order.lines.map(({ productId }) => productId),
    );
  const freed = order.lines.filter(({ id, stockTaken }) =>
    change.before?.lines.some((line) => line.id === id && line.stockTaken > stockTaken),
  );
  // Last, since a checkout that replaces this order takes the same pieces again.
  if (freed.length > 0)
    tx.beforeCommit(() =>
      serveQueues(
        tx,
        freed.map(({ productId }) => productId),
      ),
    );
  await fileBusiness(change);
  if (change.outdatesLinks) await dropLinks(tx, order.id);
  await updateDocuments(tx, order, change.buyer.outdatesInvoices);
  await bookEarnings(tx, order);
  // A checkout has worded its messages a moment ago.
  if (change.before || order.channel !== 'web') await refreshMessages(tx, order, config);
  const { id: _id, number, total } = order;
  tx.afterCommit(() => {
    if (change.confirms) realtime.tellStaff('newOrder', { _id, number, total: toRupees(total) });
    realtime.tellStaff('orderChanged', { _id });
  });
  return order;
}

/** Staff who name a merged order are looking at an old screen. */
async function beginChange(tx: Tx, target: Target): Promise<OrderChange> {
  const order = await lockOrder(tx, target);
  if (order.mergedInto && target.actorId) throw alreadyMerged(order);
  return new OrderChange(tx, order, { actorId: target.actorId });
}

/** One transaction on one locked order. Every change to an existing order goes through here. */
export function changeOrder(
  shop: Shop,
  target: Target,
  work: (change: OrderChange) => Promise<void> | void,
): Promise<OrderRecord> {
  return shop.db.transact(async (tx) => {
    const change = await beginChange(tx, target);
    await work(change);
    return finishChange(shop, change);
  });
}

/** As `changeOrder`, but a repeat with the target's key does nothing. `work` may say in a few words what it did. */
export function changeOrderOnce(
  shop: Shop,
  target: Target,
  { kind, request }: { kind: string; request: object },
  work: (change: OrderChange) => unknown,
): Promise<OrderRecord> {
  return changeOrder(shop, target, async (change) => {
    const { tx, order } = change;
    const key = changeKey(kind, order.id, target.key, request);
    if (await key.claim(tx, order.id)) return;
    const summary = await work(change);
    if (isWords(summary)) await key.record(tx, order.id, summary);
  });
}

class DryRun extends Error {
  readonly order: OrderRecord;

  constructor(order: OrderRecord) {
    super();
    this.order = order;
  }
}

/** The order as `work` would leave it. It runs the real steps and rolls them back, so the two cannot differ. */
export function previewOf(
  shop: Shop,
  work: (tx: Tx) => Promise<OrderChange>,
): Promise<OrderRecord> {
  return shop.db
    .transact(async (tx) => {
      const change = await work(tx);
      await decideRest(change);
      throw new DryRun(change.order);
    })
    .catch((error: unknown) => {
      if (error instanceof DryRun) return error.order;
      throw error;
    });
}

export function previewChange(
  shop: Shop,
  target: Target,
  work: (change: OrderChange) => Promise<unknown>,
): Promise<OrderRecord> {
  return previewOf(shop, async (tx) => {
    const change = await beginChange(tx, target);
    await work(change);
    return change;
  });
}

/** Refuses a request that was made on a screen which no longer shows the order as it is. */
export function requireRevision(order: OrderRecord, revision: number | undefined): void {
  if (revision !== undefined && revision !== order.revision)
    throw conflict(
      'order_changed',
      msg('This order has changed since you opened it. Please check it and try again.'),
    );
}
