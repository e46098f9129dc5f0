import { msg, type Phrase } from '@pallu/messages';
import { toPaise } from '@pallu/rules';
import type { Shop } from '../../context';
import {
  awaitedFor,
  formatPaise,
  parcelsThatAre,
  type OrderChange,
  type OrderRecord,
  type Parcel,
  type ParcelCash,
  type Receipt,
} from '../../modules/orders';
import { recordActivity } from '../../modules/people/activity';
import { sum } from '../../platform/collections';
import { conflict } from '../../platform/errors';
import { recordEvent } from '../messages/record-event';
import { changeOrderOnce, requireRevision, type Target } from '../orders/change-order';
import { decideRest } from '../orders/cod-rest';
import { moveParcels } from '../orders/fulfil-order';
import { closingOutdatedLinks } from './payment-links';
import { receivePayment } from './receive-payment';

/** Those whose cash could have come, likeliest first. */
function parcelsWithCash(order: OrderRecord, shipmentId?: string): Parcel[] {
  const gone = [...parcelsThatAre(order, 'delivered'), ...parcelsThatAre(order, 'in-transit')];
  const owing = gone.filter((parcel) => awaitedFor(order, parcel) > 0);
  const parcels = shipmentId
    ? gone.filter(({ id }) => id === shipmentId)
    : owing.length > 0
      ? owing
      : gone.slice(-1);
  if (
    parcels.length === 0 &&
    (shipmentId ?? order.parcels.some(({ status }) => status === 'refused'))
  )
    throw conflict('wrong_state', msg('This parcel is not on its way or delivered.'));
  return parcels;
}

/** What a courier's payment is taken to be: for the delivered parcels or, if they are paid for, those on their way. */
export function cashAwaited(order: OrderRecord, shipmentId?: string): number {
  const parcels = parcelsWithCash(order, shipmentId);
  return sum(parcels, (parcel) =>
    parcel.status === parcels[0]?.status ? awaitedFor(order, parcel) : 0,
  );
}

/** To the one parcel that it fits, or else to each in turn. The last takes any excess. */
function shareOut(
  order: OrderRecord,
  parcels: Parcel[],
  amount: number,
): NonNullable<Receipt['forParcels']> {
  const fitting = parcels.find((parcel) => awaitedFor(order, parcel) === amount);
  const among = fitting ? [fitting] : parcels;
  let left = amount;
  return among.flatMap((parcel) => {
    const part = parcel === among.at(-1) ? left : Math.min(left, awaitedFor(order, parcel));
    left -= part;
    return part > 0 ? { shipmentId: parcel.id, amount: part } : [];
  });
}

/** Records a payment of which `amount` is cash from the door. `payout` is the bank's reference for a courier's. */
export async function receiveDoorCash(
  shop: Shop,
  change: OrderChange,
  receipt: Receipt,
  { amount, shipmentId, payout }: { amount: number; shipmentId?: string; payout?: string },
): Promise<void> {
  const { order } = change;
  const parcels = parcelsWithCash(order, shipmentId).filter(
    ({ status }) => status === 'delivered' || receipt.provider === 'cod' || shipmentId,
  );
  const forParcels = shareOut(order, parcels, amount).map((part) => ({
    ...part,
    reference: payout,
  }));
  // Nobody pays at the door for a parcel that has not come.
  for (const part of forParcels)
    await moveParcels(shop, change, 'deliver', { shipmentId: part.shipmentId });
  await receivePayment(shop, change, { ...receipt, forParcels });
}

/** The seller's word on what a parcel that has left collects, or on what its courier will never pay. */
export function stateParcelCash(
  shop: Shop,
  target: Target,
  shipmentId: string,
  request: ParcelCash,
): Promise<OrderRecord> {
  const once = { kind: 'correction', request: { ...request, shipmentId } };
  return closingOutdatedLinks(shop, target, () =>
    changeOrderOnce(shop, target, once, async (change) => {
      const { tx, order, actorId } = change;
      requireRevision(order, request.revision);
      const standing = (): string =>
        `${order.balance} ${order.parcels.map(({ collect }) => collect).join()}`;
      const before = standing();
      const tell = async (words: Phrase): Promise<void> => {
        change.note('cod', words);
        await recordActivity(
          tx,
          actorId,
          'refund',
          msg('On order {number}: {words}', { number: order.number, words }),
        );
      };
      if (request.amount !== undefined) {
        change.parcels.stateCash(shipmentId, toPaise(request.amount));
        await tell(
          msg('The COD amount is {amount}', { amount: formatPaise(toPaise(request.amount)) }),
        );
      }
      const owed = order.courierOwes;
      if (request.writeOff !== undefined) change.parcels.writeOff(shipmentId, request.writeOff);
      const givenUp = owed - order.courierOwes;
      if (givenUp > 0)
        await tell(
          msg('{givenUp} will not come from the courier', { givenUp: formatPaise(givenUp) }),
        );
      if (givenUp < 0)
        await tell(
          msg('{givenUp} is expected from the courier again', { givenUp: formatPaise(-givenUp) }),
        );
      await decideRest(change);
      if (standing() !== before) await recordEvent(shop, tx, { type: 'order-amended', order });
    }),
  );
}
