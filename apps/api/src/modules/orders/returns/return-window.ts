import { DAY, dayOf, startOfDay } from '@pallu/rules';
import { sum } from '../../../platform/collections';
import { fromJson } from '../../../platform/db';
import type { Settings } from '../../site/settings';
import { expectedOf, goodsOf, parcelsThatAre, quantityIn } from '../parcels/contents';
import type { LineQuantity, OrderLineRow, OrderRecord } from '../tables';

type Policy = Settings['returns'];

function isExcepted(
  order: OrderRecord,
  line: OrderLineRow,
  { cutCloth, stitched }: Policy,
): boolean {
  const isStitched = order.lines.some(
    ({ parentLineId, quantity, measurements }) =>
      parentLineId === line.id && quantity > 0 && Object.keys(fromJson(measurements)).length > 0,
  );
  return (line.unit === 'metre' && !cutCloth) || (isStitched && !stitched);
}

export interface ReturnWindow {
  /** The first instant at which it is closed for every parcel. */
  closesAt: number;
  lines: LineQuantity[];
  /** Pieces that would be in it but for the shop's exceptions. */
  excepted: string[];
}

/** What the shopper can ask to send back now. The window runs through its last day in India. */
export function returnWindowOf(
  order: OrderRecord,
  policy: Policy,
  now: number,
): ReturnWindow | undefined {
  const endOf = (deliveredAt: number | null): number =>
    startOfDay(dayOf(deliveredAt ?? 0)) + (policy.windowDays + 1) * DAY;
  const parcels = parcelsThatAre(order, 'delivered').filter(
    ({ deliveredAt }) => now < endOf(deliveredAt),
  );
  if (policy.windowDays === 0 || parcels.length === 0) return undefined;
  const asked = order.returnRequests.flatMap(({ status, lines }) =>
    status === 'requested' || status === 'accepted' ? lines : [],
  );
  const left = goodsOf(order).flatMap((line) => {
    const promised = Math.max(
      expectedOf(order, line.id),
      sum(asked, (each) => (each.lineId === line.id ? each.quantity : 0)),
    );
    const quantity =
      quantityIn(parcels, line.id) - quantityIn(parcels, line.id, 'returned') - promised;
    return quantity > 0
      ? { lineId: line.id, quantity, isExcepted: isExcepted(order, line, policy) }
      : [];
  });
  return {
    closesAt: Math.max(...parcels.map(({ deliveredAt }) => endOf(deliveredAt))),
    lines: left
      .filter((line) => !line.isExcepted)
      .map(({ lineId, quantity }) => ({ lineId, quantity })),
    excepted: left.filter((line) => line.isExcepted).map(({ lineId }) => lineId),
  };
}
