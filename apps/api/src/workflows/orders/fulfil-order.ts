import { msg, together } from '@pallu/messages';
import type { Shop } from '../../context';
import {
  formatPaise,
  getOrder,
  parcelsNumbered,
  parcelsThatAre,
  readQuantity,
  requireLine,
  wordLines,
  type LineQuantity,
  type OrderChange,
  type OrderRecord,
  type StepRequest,
  type TakeBack,
} from '../../modules/orders';
import { parcelsToUndo } from '../../modules/shipping';
import { conflict, ShopError } from '../../platform/errors';
import { recordEvent } from '../messages/record-event';
import { changeOrderOnce, requireRevision, type Target } from './change-order';
import { releaseStock } from './order-stock';

async function undoStep(
  shop: Shop,
  change: OrderChange,
  { shipmentId, note, revision }: StepRequest,
): Promise<void> {
  const { tx, order } = change;
  requireRevision(order, revision);
  const { status } = change.parcels.undoStep(shipmentId);
  change.note(`undo-${status}`, note);
  if (status === 'in-transit') await recordEvent(shop, tx, { type: 'dispatch-undone', order });
}

/** A barcode that is scanned twice must not send two shoppers to one parcel. */
export async function requireOwnNumber(
  { tx, order }: OrderChange,
  trackingNumber = '',
): Promise<void> {
  const other = (await parcelsNumbered(tx, trackingNumber)).find(
    ({ orderId }) => orderId !== order.id,
  );
  if (!other) return;
  const { number } = await getOrder(tx, { id: other.orderId });
  throw conflict(
    'number_taken',
    msg('{trackingNumber} is the tracking number of order {number}.', { trackingNumber, number }),
  );
}

interface Move extends Omit<StepRequest, 'step'> {
  /** The courier says that it has the parcel. */
  hasGone?: boolean;
  /** A later step follows at once, so the shopper is not told of this one. */
  isOldNews?: boolean;
}

export async function moveParcels(
  shop: Shop,
  change: OrderChange,
  step: 'pack' | 'dispatch' | 'deliver' | 'refuse',
  request: Move,
): Promise<void> {
  const { tx, order } = change;
  const delivered = parcelsThatAre(order, 'delivered').map(({ id }) => id);
  const lines = request.lines?.map((line) => readQuantity(order, line));
  const moved = change.parcels.ship(step, { ...request, lines });
  // A second tap is no error, whatever its screen showed.
  if (moved.length === 0) return;
  requireRevision(order, request.revision);
  if (step === 'dispatch' && moved.length > 1 && request.trackingNumber)
    throw conflict(
      'number_taken',
      msg('This order has several parcels. Send each with its own number.'),
    );
  if (step === 'dispatch') await requireOwnNumber(change, request.trackingNumber);
  for (const parcel of moved) {
    if (step === 'dispatch') change.parcels.track(request, parcel.id);
    if (step === 'dispatch' && request.oldLabel)
      change.note(
        'cod',
        msg('Sent with its old label, which collects {collect}', {
          collect: formatPaise(parcel.collect),
        }),
      );
    if (delivered.includes(parcel.id)) change.note('undo-delivered');
    const contents =
      order.parcels.length > 1 || order.status === 'processing'
        ? wordLines(order, parcel.lines)
        : '';
    change.note(parcel.status, together([contents, request.note], ': '));
  }
  if (step === 'pack' && order.collects && order.status === 'packed')
    await recordEvent(shop, tx, { type: 'order-ready', order });
  if (step === 'dispatch' && !request.isOldNews)
    await recordEvent(shop, tx, { type: 'order-dispatched', order });
  if (step === 'deliver' && order.status === 'delivered')
    await recordEvent(shop, tx, { type: 'order-delivered', order });
}

export function takeStep(
  shop: Shop,
  target: Target,
  step: Exclude<StepRequest['step'], 'cancel'>,
  request: StepRequest,
): Promise<OrderRecord> {
  return changeOrderOnce(shop, target, { kind: 'step', request }, async (change) => {
    await (step === 'undo'
      ? undoStep(shop, change, request)
      : moveParcels(shop, change, step, request));
    return step;
  });
}

/** A packer's undo, which reaches only their own mistakes. */
export function undoOwnStep(
  shop: Shop,
  target: Target,
  request: StepRequest,
): Promise<OrderRecord> {
  return changeOrderOnce(shop, target, { kind: 'step', request }, async (change) => {
    const { tx, order, actorId = '' } = change;
    const own = (await parcelsToUndo(tx, actorId, tx.now)).find(
      ({ id, orderId }) => orderId === order.id && id === (request.shipmentId ?? id),
    );
    if (!own)
      throw new ShopError(
        403,
        'forbidden',
        msg(
          'A packer can undo only their own step, within a day, and cannot unpack a booked parcel.',
        ),
      );
    await undoStep(shop, change, { ...request, shipmentId: own.id });
    return request.step;
  });
}

export function returnLines(
  shop: Shop,
  target: Target,
  { lines, revision, atDoor = false, shipmentId }: TakeBack,
): Promise<OrderRecord> {
  const request = { lines, atDoor, shipmentId };
  return changeOrderOnce(shop, target, { kind: 'return', request }, async (change) => {
    const { order } = change;
    requireRevision(order, revision);
    const returned = lines.map((line) => readQuantity(order, line));
    const door = atDoor ? { shipmentId } : undefined;
    // Add-ons first, while their piece's parcel still counts as delivered.
    const isPiece = ({ lineId }: LineQuantity): number =>
      Number(!requireLine(order, lineId).addOnId);
    for (const line of returned.toSorted((left, right) => isPiece(left) - isPiece(right)))
      change.goods.takeBack(line, door);
    await releaseStock(change, returned, 'return');
    const words = together(
      returned.map((line) => {
        const piece = wordLines(order, [line]);
        if (requireLine(order, line.lineId).addOnId) return piece;
        return line.restock
          ? msg('{piece}, back in stock', { piece })
          : msg('{piece}, damaged', { piece });
      }),
      '; ',
    );
    change.note('return', together([words, atDoor && msg('Handed back at the door')], '. '));
    return words;
  });
}
