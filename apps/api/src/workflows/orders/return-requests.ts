import { msg } from '@pallu/messages';
import { MAX_RETURN_PHOTOS, nameOfLine } from '@pallu/rules';
import type { Shop } from '../../context';
import {
  changeKey,
  getOrder,
  readQuantity,
  requireLine,
  returnWindowOf,
  wordLines,
  type LineQuantity,
  type OrderRecord,
  type ReturnAsk,
} from '../../modules/orders';
import { preparePicture, toPublicUrl, toStoredUrl } from '../../modules/site/media';
import { readSettings } from '../../modules/site/settings';
import { sum } from '../../platform/collections';
import { fromJson, type Reader } from '../../platform/db';
import { conflict, invalid } from '../../platform/errors';
import { sha256 } from '../../platform/ids';
import { recordEvent } from '../messages/record-event';
import { changeOrderOnce, type Target } from './change-order';

/** Whoever has an order's link can upload and ask, so there is an end to both. */
const MAX_UPLOADS = 4 * MAX_RETURN_PHOTOS;
const MAX_REQUESTS = 10;

async function openWindow(
  db: Reader,
  order: OrderRecord,
  now: number,
): Promise<NonNullable<ReturnType<typeof returnWindowOf>>> {
  const window = returnWindowOf(order, (await readSettings(db)).returns, now);
  if (!window)
    throw conflict(
      'wrong_state',
      msg('Nothing in this order can be returned from this page now. Please write to us.'),
    );
  return window;
}

function requireRoomForPhoto(order: OrderRecord): void {
  if (fromJson(order.photos).length >= MAX_UPLOADS)
    throw conflict(
      'too_many',
      msg('This order has had too many photos. Please send the rest to us in a message.'),
    );
}

/** Gives the photo's address, for a request to name. */
export async function addReturnPhoto(
  shop: Shop,
  target: Target,
  read: () => Promise<Buffer>,
): Promise<string> {
  const { db, config } = shop;
  const seen = await getOrder(db, target);
  await openWindow(db, seen, shop.clock.now());
  const content = await read();
  const once = { kind: 'photo', request: { photo: sha256(content) } };
  if (!(await changeKey(once.kind, seen.id, target.key, once.request).find(db)))
    requireRoomForPhoto(seen);
  const url = await shop.pictureHost.savePicture(await preparePicture(content));
  await changeOrderOnce(shop, target, once, (change) => {
    requireRoomForPhoto(change.order);
    change.goods.addPhoto(url);
  });
  return toPublicUrl(url, config.apiUrl);
}

export function askForReturn(shop: Shop, target: Target, request: ReturnAsk): Promise<OrderRecord> {
  return changeOrderOnce(shop, target, { kind: 'request', request }, async (change) => {
    const { tx, order } = change;
    const window = await openWindow(tx, order, tx.now);
    if (order.returnRequests.length >= MAX_REQUESTS)
      throw conflict('too_many', msg('This order has had too many requests. Please write to us.'));
    const lines = request.lines.map((line) => readQuantity(order, line));
    for (const { lineId } of lines) {
      const quantityIn = (list: LineQuantity[]): number =>
        sum(list, (each) => (each.lineId === lineId ? each.quantity : 0));
      if (quantityIn(lines) <= quantityIn(window.lines)) continue;
      const name = nameOfLine(requireLine(order, lineId));
      throw conflict(
        'not_returnable',
        window.excepted.includes(lineId)
          ? msg('{name} was cut or stitched for you, and cannot be returned.', { name })
          : msg('That much of {name} cannot be returned, or you have asked already.', { name }),
      );
    }
    const uploaded = fromJson(order.photos);
    const photos = (request.photos ?? []).map((url) => toStoredUrl(url, shop.config.apiUrl));
    if (!photos.every((url) => uploaded.includes(url)))
      throw invalid('photos', msg('Please add that photo again.'));

    change.goods.requestReturn({ kind: request.kind, lines, reason: request.reason, photos });
    const words = wordLines(order, lines);
    change.note(`${request.kind}-requested`, `${words}: ${request.reason}`);
    const { kind, reason } = request;
    await recordEvent(shop, tx, { type: 'return-requested', order, kind, lines, reason });
    return words;
  });
}

/** Staff accept or decline; the shopper withdraws. A repeat does nothing. */
export function answerReturnRequest(
  shop: Shop,
  target: Target,
  requestId: string,
  { status, reply }: { status: 'accepted' | 'declined' | 'withdrawn'; reply?: string },
): Promise<OrderRecord> {
  const request = { requestId, status, reply };
  return changeOrderOnce(shop, target, { kind: 'answer', request }, async (change) => {
    const { tx, order } = change;
    const isBeingExchanged = order.amendments.some(
      (each) => each.status === 'awaiting' && each.changes.requestId === requestId,
    );
    if (isBeingExchanged && status !== 'accepted')
      throw conflict(
        'wrong_state',
        status === 'declined'
          ? msg('Withdraw its exchange first.')
          : msg('We are already keeping your replacement for you. Please write to us.'),
      );
    if (!change.goods.answerRequest(requestId, status, reply)) return;
    change.note(`request-${status}`, reply);
    if (status === 'withdrawn') return;
    const accepted = status === 'accepted';
    await recordEvent(shop, tx, { type: 'return-answered', order, accepted, reply });
  });
}
