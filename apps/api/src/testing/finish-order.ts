import { ok, type Answer } from './caller';
import { IN_TELANGANA, orderActions } from './orders';
import type { TestShop } from './shop';

type Body = Answer['body'];

/** What the seller still waits to get back: pieces that were exchanged, or are in a refused parcel. */
function linesComingBack({ products, shipments }: Body): Body[] {
  const refused = shipments.flatMap(({ status, lines }: Body) =>
    status === 'refused' ? lines : [],
  );
  return products
    .map(({ lineId, expected, returnable }: Body) => {
      const inParcel = refused.find((line: Body) => line.lineId === lineId)?.quantity ?? 0;
      return { lineId, quantity: expected || Math.min(inParcel, returnable), restock: true };
    })
    .filter(({ quantity }: Body) => quantity > 0);
}

/** Does what a seller would until nothing is left to send, take back, collect or refund. */
export async function finishOrder(shop: TestShop, order: Body): Promise<Body> {
  const { act } = orderActions(shop);
  const take = async (action: string, body: object) => {
    order = await ok(act(order, action, body));
  };

  if (order.awaits === 'quote') await take('amendments', { shipping: 400 });
  while (order.claims.length > 0) await take('payments', { method: 'upi' });
  if (order.status === 'pending') await take('payments', { method: 'upi' });

  for (const { shipmentId, unsure, collect: amount } of order.parcels)
    if (unsure)
      order = await ok(
        shop.owner.put(`/api/orders/${order._id}/shipments/${shipmentId}/cash`, { amount }),
      );

  const lines = linesComingBack(order);
  if (lines.length > 0) await take('returns', { lines });
  if (order.status === 'processing' && !order.address && !order.collect)
    order = await ok(shop.owner.patch(`/api/orders/${order._id}`, { address: IN_TELANGANA }));
  if (order.readyToPack.length > 0) await take('steps', { step: 'pack', lines: order.readyToPack });
  if (order.parcels.some(({ label }: Body) => label?.outdated))
    await ok(shop.owner.post('/api/orders/papers', { ids: [order._id] }));
  for (const { _id: shipmentId, status } of order.shipments) {
    if (status === 'packed' && !order.collect)
      await take('steps', { step: 'dispatch', shipmentId });
    if (['packed', 'in-transit'].includes(status))
      await take('steps', { step: 'deliver', shipmentId });
  }

  if (order.courierOwes > 0) await take('payments', { method: 'cod' });
  if (order.amountDue > 0) await take('payments', { method: 'upi' });
  if (order.refundDue > 0) await take('refunds', { amount: order.refundDue, byHand: true });
  return order;
}
