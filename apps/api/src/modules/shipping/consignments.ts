import { msg } from '@pallu/messages';
import { toPaise } from '@pallu/rules';
import { prorate, scale } from '../../platform/arithmetic';
import { sum } from '../../platform/collections';
import type { Reader } from '../../platform/db';
import { conflict } from '../../platform/errors';
import {
  addressOf,
  collectOf,
  expectedOf,
  goesAbroad,
  goodsOf,
  isResale,
  type LabelFault,
  type LineQuantity,
  type OrderRecord,
  recipientOf,
  requireLine,
  requireSendable,
  wordLines,
} from '../orders';
import type { Settings } from '../site/settings';
import type { Consignment, CourierOffer } from './courier-service';
import { weighParcel } from './weights';

type Parcels = Settings['parcels'];

/** What of a consignment follows from the order alone. If it changes, the booking is out of date. */
export type Terms = Pick<Consignment, 'shopper' | 'items' | 'collect'>;

/** What the shopper has been told to send back: for an exchange, or else by an accepted request. */
function linesComingBack(order: OrderRecord): LineQuantity[] {
  const expected = goodsOf(order)
    .map(({ id }) => ({ lineId: id, quantity: expectedOf(order, id) }))
    .filter(({ quantity }) => quantity > 0);
  if (expected.length > 0) return expected;
  return order.returnRequests.flatMap(({ status, lines }) => (status === 'accepted' ? lines : []));
}

/** A return that was agreed in chat has no request, so it is taken to be of all that the shopper has. */
function linesOf(order: OrderRecord, shipmentId: string | null): readonly LineQuantity[] {
  if (shipmentId) return order.parcels.find(({ id }) => id === shipmentId)?.lines ?? [];
  const agreed = linesComingBack(order);
  if (agreed.length > 0) return agreed;
  return order.parcels
    .flatMap(({ status, lines }) => (status === 'delivered' ? lines : []))
    .map(({ lineId, quantity, returned }) => ({ lineId, quantity: quantity - returned }))
    .filter(({ quantity }) => quantity > 0);
}

/** What the goods were sold for. After an advance, that is more than the courier is told. */
export function worthOf(order: OrderRecord, shipmentId: string | null): number {
  return sum(linesOf(order, shipmentId), ({ lineId, quantity }) => {
    const line = requireLine(order, lineId);
    return scale(line.total, quantity, line.quantity);
  });
}

/** For a parcel or, without one, for the order's return. */
export function termsOf(order: OrderRecord, shipmentId: string | null): Terms {
  const address = addressOf(order);
  if (!address) throw conflict('address_missing', msg('This order has no address yet.'));
  const collect = shipmentId ? collectOf(order, shipmentId) : 0;
  const items = linesOf(order, shipmentId).map(({ lineId, quantity }) => {
    const line = requireLine(order, lineId);
    return {
      name: wordLines(order, [{ lineId, quantity }]),
      code: line.code,
      hsn: line.hsn,
      amount: scale(line.total, quantity, line.quantity),
    };
  });
  // Discounts and advances are folded into the prices, where they cannot be counted twice.
  const shares = prorate(
    collect,
    items.map(({ amount }) => amount || 1),
  );
  return {
    shopper: { ...recipientOf(order), email: isResale(order) ? '' : order.email, address },
    items: items.map((item, index) => ({
      ...item,
      amount: collect ? (shares[index] ?? 0) : item.amount,
    })),
    collect,
  };
}

/** What differs that the courier would act on, or nothing. */
export function differenceBetween(booked: Terms, now: Terms): LabelFault | undefined {
  const recipient = ({ shopper: { name, phone, address } }: Terms): string =>
    JSON.stringify([name, phone, address]);
  const contents = ({ items }: Terms): string => items.map(({ name }) => name).join();
  if (booked.collect !== now.collect) return 'amount';
  if (recipient(booked) !== recipient(now)) return 'address';
  return contents(booked) === contents(now) ? undefined : 'contents';
}

export async function consignmentOf(
  db: Reader,
  order: OrderRecord,
  shipmentId: string | null,
  parcels: Parcels,
): Promise<Consignment> {
  const { length, breadth, height, insureAbove } = parcels;
  if (order.collects) throw conflict('wrong_state', msg('The customer collects this order.'));
  if (goesAbroad(order))
    throw conflict(
      'abroad',
      msg(
        'A parcel abroad is not booked from here. Book it with your courier, and dispatch it with its number.',
      ),
    );
  if (shipmentId) requireSendable(order);
  const terms = termsOf(order, shipmentId);
  if (terms.items.length === 0)
    throw conflict('wrong_state', msg('Nothing of this order is with the customer.'));
  if (!terms.shopper.phone || terms.shopper.phone.startsWith('+'))
    throw conflict(
      'phone_missing',
      msg('The courier needs an Indian phone number. Add it to the order.'),
    );
  return {
    ...terms,
    isReturn: shipmentId === null,
    insured:
      shipmentId !== null &&
      insureAbove !== null &&
      worthOf(order, shipmentId) > toPaise(insureAbove),
    placedAt: order.createdAt,
    grams: await weighParcel(
      db,
      linesOf(order, shipmentId).map(({ lineId, quantity }) => ({
        ...requireLine(order, lineId),
        quantity,
      })),
      parcels,
    ),
    size: { length, breadth, height },
  };
}

/** The best by the seller's rule first. Cost, and then time, break a tie. */
export function rankOffers(offers: CourierOffer[], rule: Parcels['courierRule']): CourierOffer[] {
  const days = (offer: CourierOffer): number => offer.days ?? 99;
  const first = {
    recommended: (offer: CourierOffer) => Number(!offer.recommended),
    cheapest: (offer: CourierOffer) => offer.cost,
    fastest: days,
  }[rule];
  return offers.toSorted(
    (left, right) =>
      first(left) - first(right) || left.cost - right.cost || days(left) - days(right),
  );
}
