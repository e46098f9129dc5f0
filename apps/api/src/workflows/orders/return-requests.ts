import { MAX_RETURN_PHOTOS, nameOfLine } from '@pallu/rules';
import type { Shop } from '../../context';
import { preparePicture, toPublicUrl, toStoredUrl } from '../../modules/catalogue/media';
import {
  getOrder,
  readHistory,
  readQuantity,
  requireLine,
  returnWindowOf,
  wordLines,
  type LineQuantity,
  type OrderKey,
  type OrderRecord,
  type ReturnAsk,
} from '../../modules/orders';
import { readSettings } from '../../modules/site/settings';
import { sum } from '../../platform/collections';
import type { Reader } from '../../platform/db';
import { conflict, invalid } from '../../platform/errors';
import { changeOrder, changeOrderOnce, type Target } from './change-order';
import { recordEvent } from '../people/record-event';

/** The kind of history entry that notes an upload. It is never shown. */
export const PHOTO_EVENT = 'photo';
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
      'Nothing in this order can be returned from this page now. Please write to us.',
    );
  return window;
}

async function photosOf(db: Reader, order: OrderRecord): Promise<string[]> {
  return (await readHistory(db, order.id)).flatMap(({ kind, note }) =>
    kind === PHOTO_EVENT ? note : [],
  );
}

async function requireRoomForPhoto(db: Reader, order: OrderRecord): Promise<void> {
  if ((await photosOf(db, order)).length >= MAX_UPLOADS)
    throw conflict(
      'too_many',
      'This order has had too many photos. Please send the rest to us in a message.',
    );
}

/** Gives the photo's address, for a request to name. */
export async function addReturnPhoto(
  shop: Shop,
  key: OrderKey,
  read: () => Promise<Buffer>,
): Promise<string> {
  const seen = await getOrder(shop.db, key);
  await openWindow(shop.db, seen, shop.clock.now());
  await requireRoomForPhoto(shop.db, seen);
  const url = await shop.pictureHost.savePicture(await preparePicture(await read()));
  await changeOrder(shop, key, async (change) => {
    await requireRoomForPhoto(change.tx, change.order);
    change.note(PHOTO_EVENT, url);
  });
  return toPublicUrl(url, shop.config.apiUrl);
}

export function askForReturn(shop: Shop, target: Target, request: ReturnAsk): Promise<OrderRecord> {
  return changeOrderOnce(shop, target, { kind: 'request', request }, async (change) => {
    const { tx, order } = change;
    const window = await openWindow(tx, order, tx.now);
    if (order.returnRequests.length >= MAX_REQUESTS)
      throw conflict('too_many', 'This order has had too many requests. Please write to us.');
    const lines = request.lines.map((line) => readQuantity(order, line));
    for (const { lineId } of lines) {
      const quantityIn = (list: LineQuantity[]): number =>
        sum(list, (each) => (each.lineId === lineId ? each.quantity : 0));
      if (quantityIn(lines) <= quantityIn(window.lines)) continue;
      const name = nameOfLine(requireLine(order, lineId));
      throw conflict(
        'not_returnable',
        window.excepted.includes(lineId)
          ? `${name} was cut or stitched for you, and cannot be returned.`
          : `That much of ${name} cannot be returned, or you have asked already.`,
      );
    }
    const uploaded = await photosOf(tx, order);
    const photos = (request.photos ?? []).map((url) => toStoredUrl(url, shop.config.apiUrl));
    if (!photos.every((url) => uploaded.includes(url)))
      throw invalid('photos', 'Please add that photo again.');

    change.requestReturn({ kind: request.kind, lines, reason: request.reason, photos });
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
  return changeOrder(shop, target, async (change) => {
    const { tx, order } = change;
    const isBeingExchanged = order.amendments.some(
      (each) => each.status === 'awaiting' && each.changes.requestId === requestId,
    );
    if (isBeingExchanged && status !== 'accepted')
      throw conflict(
        'wrong_state',
        status === 'declined'
          ? 'Withdraw its exchange first.'
          : 'We are already holding your replacement. Please write to us.',
      );
    if (!change.answerRequest(requestId, status, reply)) return;
    change.note(`request-${status}`, reply);
    if (status === 'withdrawn') return;
    const accepted = status === 'accepted';
    await recordEvent(shop, tx, { type: 'return-answered', order, accepted, reply });
  });
}
