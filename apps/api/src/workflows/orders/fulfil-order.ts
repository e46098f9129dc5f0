import { formatQuantity, fromStoredQuantity, toStoredQuantity } from '@pallu/rules';
import type { Shop } from '../../context';
import {
  creditAll,
  creditReturn,
  changeKey,
  type OrderRecord,
  type ReturnedLine,
  type StepRequest,
} from '../../modules/orders';
import { conflict, invalid } from '../../platform/errors';
import { changeOrder, type Target } from './change-order';
import { mailShopper } from './order-notices';
import { releaseStock, type Release } from './order-stock';
import { cancelOrder } from './release-order';

export function takeStep(
  shop: Shop,
  target: Target,
  { step, note, courier, trackingNumber }: StepRequest,
): Promise<OrderRecord> {
  if (step === 'cancel') return cancelOrder(shop, target, note);
  return changeOrder(shop, target, async (change) => {
    const { tx, order } = change;
    change.take(step, 'staff', note);
    if (step === 'dispatch') {
      if (!order.address) throw conflict('address_missing', 'This order has no address yet.');
      order.courier = courier ?? order.courier;
      order.trackingNumber = trackingNumber ?? order.trackingNumber;
      await mailShopper(shop, tx, order);
    }
    // Nothing was paid and nothing will be. The stock waits until the parcel is back.
    if (step === 'refuse' && order.paid === 0) creditAll(order);
  });
}

function takeBack(order: OrderRecord, { lineId, quantity: given, restock }: ReturnedLine): Release {
  const line = order.lines.find(({ id }) => id === lineId);
  if (!line) throw invalid('lines', 'That line is not part of this order.');
  const quantity = toStoredQuantity(given, line.unit);
  if (!Number.isInteger(quantity) || quantity < 1)
    throw invalid('lines', `That is not a quantity in which ${line.name} is sold.`);
  const left = line.quantity - line.returned;
  if (quantity > left) {
    const most = formatQuantity(fromStoredQuantity(left, line.unit), line.unit);
    throw conflict(
      'already_returned',
      left === 0
        ? `${line.name} has already been returned.`
        : `Only ${most} of ${line.name} can still be returned.`,
    );
  }
  creditReturn(order, line, quantity);
  return { line, quantity, restock };
}

export function returnLines(
  shop: Shop,
  target: Target,
  returned: ReturnedLine[],
  idempotencyKey?: string,
): Promise<OrderRecord> {
  return changeOrder(shop, target, async (change) => {
    const { tx, order } = change;
    const key = changeKey('return', order.id, idempotencyKey, returned);
    if (await key.claim(tx)) return;
    change.requireStep('return', 'staff');
    const releases = returned.map((line) => takeBack(order, line));
    await releaseStock(change, releases, 'return');
    const words = releases.map(({ line, quantity, restock }) => {
      const fate = line.addOnId ? '' : restock ? ', back in stock' : ', damaged';
      return `${line.name} × ${formatQuantity(fromStoredQuantity(quantity, line.unit), line.unit)}${fate}`;
    });
    change.note('return', words.join('; '));
    await key.record(tx, order.id, words.join('; '));
    // Whether stitching is given back is the seller's to decide, so add-ons do not keep an order open.
    if (order.lines.every((line) => line.addOnId !== null || line.returned === line.quantity))
      change.take('return', 'staff');
  });
}
