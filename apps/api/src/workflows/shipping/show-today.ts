import { say, t } from '@pallu/messages';
import {
  countryName,
  DAY,
  formatDate,
  formatDateTime,
  may,
  toRupees,
  type Permission,
  type Powers,
} from '@pallu/rules';
import type { Shop } from '../../context';
import { TROUBLE_WORDS } from '../../modules/messages';
import {
  addressOf,
  addUpToday,
  amountDueOf,
  attentionOf,
  claimsOf,
  formatPaise,
  goodsOf,
  isCalledOff,
  labelFaultOf,
  labelOf,
  lastCourier,
  type LineQuantity,
  mustPayFirst,
  type OrderRecord,
  ordersThatAre,
  type Parcel,
  parcelsThatAre,
  readOrders,
  readyToPack,
  remittedFor,
  recipientOf,
  requireLine,
  slipWords,
  stitchingOf,
  type Waiting,
  wordLines,
  wordStatus,
} from '../../modules/orders';
import { listStrayPayments } from '../../modules/payments';
import {
  bookingsOf,
  bookingsThatAre,
  labelCodeOf,
  parcelsToUndo,
  presentBooking,
  wasSignInRefused,
  wordAddOn,
  type BulkResult,
  type Queue,
  type QueueRow,
  type Today,
} from '../../modules/shipping';
import { toPublicUrl } from '../../modules/site/media';
import { readSettings } from '../../modules/site/settings';
import { unique } from '../../platform/collections';
import { sayStored } from '../../platform/stored-words';

const NOBODY: Waiting = { orders: [], more: false };

function idsOf({ orders }: Waiting): string[] {
  return orders.map(({ id }) => id);
}

function queueOf(
  { orders, more }: Waiting,
  rowsOf: (order: OrderRecord) => QueueRow | QueueRow[],
): Queue {
  return { rows: orders.flatMap(rowsOf), more };
}

function placeOf(order: OrderRecord): string {
  if (order.collects) return t('To be collected');
  const { city, country } = addressOf(order) ?? {};
  return [city, country && countryName(country)].filter(Boolean).join(', ');
}

function rowFor(
  { config }: Shop,
  order: OrderRecord,
  lines: readonly LineQuantity[],
  note: string,
): QueueRow {
  const image = lines[0] ? requireLine(order, lines[0].lineId).image : '';
  return {
    id: order.id,
    labelCode: labelCodeOf(order),
    name: recipientOf(order).name,
    city: placeOf(order),
    picture: toPublicUrl(image, config.apiUrl),
    contents: wordLines(order, lines),
    codes: unique(lines.map(({ lineId }) => requireLine(order, lineId).code).filter(Boolean)),
    note,
  };
}

/** What the packer must know before it leaves: a parcel or, without one, what is ready to pack. */
function beforeLeaving(order: OrderRecord, shipmentId?: string): Partial<QueueRow> {
  const labelOutdated = labelFaultOf(order, shipmentId);
  const attention = attentionOf(order).filter(
    (reason) => reason === 'upi-to-confirm' || reason === 'cod-to-check',
  );
  return {
    labelOutdated,
    labelCollect: labelOutdated && toRupees(labelOf(order, shipmentId)?.collect ?? 0),
    unpaid: mustPayFirst(order) || undefined,
    waits: order.waits === 1 || undefined,
    attention: attention.length > 0 ? attention : undefined,
  };
}

function orderRow(shop: Shop, order: OrderRecord, note: string): QueueRow {
  const lines = goodsOf(order).map(({ id, quantity }) => ({ lineId: id, quantity }));
  return { ...rowFor(shop, order, lines, note), labelCode: String(order.number) };
}

function parcelRow(shop: Shop, order: OrderRecord, parcel: Parcel, note: string): QueueRow {
  const { id, lines, courier, trackingNumber } = parcel;
  return {
    ...rowFor(shop, order, lines, note),
    shipmentId: id,
    labelCode: labelCodeOf(order, id),
    courier,
    trackingNumber,
  };
}

async function parcelQueue(
  shop: Shop,
  waiting: Waiting,
  status: 'packed' | 'in-transit',
): Promise<Queue> {
  const bookings = await bookingsOf(shop.db, idsOf(waiting));
  return queueOf(waiting, (order) =>
    parcelsThatAre(order, status).map((parcel) => {
      const booking = bookings.findLast(({ shipmentId }) => shipmentId === parcel.id);
      const isShown =
        booking && (booking.status !== 'cancelled' || (booking.problem && status === 'packed'));
      return {
        ...parcelRow(shop, order, parcel, slipWords(order, parcel.id)),
        ...(status === 'packed' && beforeLeaving(order, parcel.id)),
        booking: isShown ? presentBooking(booking) : undefined,
      };
    }),
  );
}

async function cashQueue(shop: Shop, waiting: Waiting): Promise<Queue> {
  const { cashDays } = (await readSettings(shop.db)).parcels;
  return queueOf(waiting, (order) =>
    parcelsThatAre(order, 'delivered').flatMap((parcel) => {
      const owed = parcel.courierOwes;
      // An amount that is only a guess is under Problems.
      if (owed === 0 || parcel.unsure) return [];
      const [came, deliveredAt] = [remittedFor(order, parcel), parcel.deliveredAt ?? 0];
      const day = formatDate(deliveredAt);
      const note =
        came > 0
          ? t('Delivered on {day}. Short: only {amount} came', { day, amount: formatPaise(came) })
          : t('Delivered on {day}', { day });
      const overdue = shop.clock.now() > deliveredAt + cashDays * DAY;
      return { ...parcelRow(shop, order, parcel, note), amount: toRupees(owed), overdue };
    }),
  );
}

/** A failed delivery stays until the courier is answered, even if its order's problem was put away. */
async function problemQueue(shop: Shop, waiting: Waiting): Promise<Queue> {
  const failed = await bookingsThatAre(shop.db, ['undelivered']);
  const unlisted = failed
    .map(({ orderId }) => orderId)
    .filter((id) => !idsOf(waiting).includes(id));
  const orders = [...(await readOrders(shop.db, unlisted)), ...waiting.orders];
  return queueOf({ ...waiting, orders }, (order) => {
    const booking = failed.find(({ orderId }) => orderId === order.id);
    const attention = attentionOf(order).filter((reason) => reason !== 'upi-to-confirm');
    if (attention.length === 0 && !booking) return [];
    return {
      ...orderRow(shop, order, sayStored(order.problem || (booking?.problem ?? ''))),
      attention,
      booking: booking && presentBooking(booking),
    };
  });
}

async function stepsToUndo(shop: Shop, packerId: string): Promise<Today['toUndo']> {
  const parcels = await parcelsToUndo(shop.db, packerId, shop.clock.now());
  const orders = await readOrders(shop.db, unique(parcels.map(({ orderId }) => orderId)));
  return parcels.flatMap(({ id, orderId }) => {
    const order = orders.find((each) => each.id === orderId);
    const parcel = order?.parcels.find((each) => each.id === id);
    if (!order || !parcel) return [];
    const note = parcel.status === 'packed' ? t('Packed') : t('Dispatched');
    return { ...parcelRow(shop, order, parcel, note), revision: order.revision };
  });
}

/** The day's work, as far as a role may see it. */
export async function showToday(
  shop: Shop,
  { role, userId }: { role: Powers; userId: string },
): Promise<Today> {
  const { db, courier } = shop;
  const read = (
    waiting: Parameters<typeof ordersThatAre>[1],
    needs: Permission,
  ): Promise<Waiting> => (may(role, needs) ? ordersThatAre(db, waiting) : Promise.resolve(NOBODY));
  const troubles = shop.watch.troubles.map((trouble) => say(TROUBLE_WORDS[trouble]));
  const unpacked = await read('unpacked', 'pack');
  const toStitch = (order: OrderRecord): string[] =>
    stitchingOf(order).flatMap((line) => (line.stitched ? [] : wordAddOn(line)));

  return {
    queues: {
      payments: queueOf(await read('upi-to-confirm', 'money'), (order) =>
        claimsOf(order).map(({ amount, reference, screenshotId }) => ({
          ...orderRow(
            shop,
            order,
            isCalledOff(order)
              ? t('This order is {status}', { status: wordStatus(order.status) })
              : '',
          ),
          amount: toRupees(amount),
          reference: reference ?? '',
          screenshotId: screenshotId ?? undefined,
          orderStatus: order.status,
        })),
      ),
      toStitch: queueOf(unpacked, (order) =>
        toStitch(order).length > 0
          ? rowFor(shop, order, readyToPack(order), toStitch(order).join('; '))
          : [],
      ),
      toPack: queueOf(unpacked, (order) =>
        toStitch(order).length > 0
          ? []
          : {
              ...rowFor(shop, order, readyToPack(order), slipWords(order)),
              ...beforeLeaving(order),
              stitched: stitchingOf(order).length > 0,
            },
      ),
      toHandOver: await parcelQueue(shop, await read('packed', 'pack'), 'packed'),
      toCollect: await parcelQueue(shop, await read('to-collect', 'orders'), 'packed'),
      onTheWay: await parcelQueue(shop, await read('travelling', 'orders'), 'in-transit'),
      cash: await cashQueue(shop, await read('cash-due', 'money')),
      problems: may(role, 'orders')
        ? await problemQueue(shop, await ordersThatAre(db, 'attention'))
        : { rows: [], more: false },
      booked: queueOf(await read('booked', 'orders'), (order) => ({
        ...orderRow(
          shop,
          order,
          order.holdUntil
            ? t('Booked till {time}.', { time: formatDateTime(order.holdUntil) })
            : '',
        ),
        amount: toRupees(amountDueOf(order)),
      })),
    },
    money: may(role, 'money') ? await addUpToday(db, shop.clock.now()) : undefined,
    toUndo: may(role, 'orders') ? [] : await stepsToUndo(shop, userId),
    lastCourier: await lastCourier(db),
    troubles: troubles.length > 0 ? troubles : undefined,
    strayPayments: (may(role, 'money') ? await listStrayPayments(db) : []).map(
      ({ id, amount }) => ({ id, amount: toRupees(amount) }),
    ),
    courierService: courier
      ? { name: courier.name, signInRefused: await wasSignInRefused(db) }
      : null,
  };
}

/** Adds the day's work to a bulk action's result, if its caller asked for that. */
export async function withToday(
  shop: Shop,
  { query, visitor }: { query: { today?: boolean }; visitor?: { role: Powers; userId: string } },
  work: Promise<BulkResult>,
): Promise<BulkResult & { today?: Today }> {
  const result = await work;
  return query.today && visitor ? { ...result, today: await showToday(shop, visitor) } : result;
}
