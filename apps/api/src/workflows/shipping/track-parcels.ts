import { msg, type Phrase, together } from '@pallu/messages';
import { MINUTE } from '@pallu/rules';
import type { Shop } from '../../context';
import { canTakeStep, type OrderChange } from '../../modules/orders';
import {
  bookingsThatAre,
  getBooking,
  remoteOf,
  settleBookingJob,
  TRACKED,
  trackParcelsJob,
  updateBooking,
  type Booking,
  type Progress,
  type Remote,
  type Stage,
  type Waybill,
} from '../../modules/shipping';
import { conflict, messageOf } from '../../platform/errors';
import { handle, type JobHandler } from '../../platform/jobs';
import { storeWords } from '../../platform/stored-words';
import { recordEvent } from '../messages/record-event';
import { parcelOf, restate } from '../orders/follow-bookings';
import { moveParcels } from '../orders/fulfil-order';
import { changeBooking, courierOf, markCancelled, settleBookingInTime } from './settle-booking';

const POLL_INTERVAL = 30 * MINUTE;

const OUTCOMES: Partial<Record<Stage, 'deliver' | 'refuse'>> = {
  delivered: 'deliver',
  returning: 'refuse',
  returned: 'refuse',
};

/** Stock is never moved here: only the seller knows that a piece is back, and whole. */
function problemAt(
  { shipmentId, courier }: Booking,
  { stage, news }: Progress,
): Phrase | undefined {
  if (stage === 'lost')
    return msg(
      '{courier} reports the parcel lost or damaged. Claim its value, and refund or resend the order.',
      { courier },
    );
  if (stage === 'undelivered')
    return news
      ? msg('{courier} could not deliver it: {reason}.', { courier, reason: news })
      : msg('{courier} could not deliver it.', { courier });
  if (stage === 'returned' && !shipmentId)
    return msg('{courier} took the return back to the customer.', { courier });
  if (stage === 'delivered' && !shipmentId)
    return msg(
      '{courier} says that the return has reached you. Take the return once it is in your hands.',
      { courier },
    );
  return undefined;
}

async function moveOrder(
  shop: Shop,
  change: OrderChange,
  booking: Booking,
  stage: Stage,
): Promise<void> {
  const { order } = change;
  const parcel = parcelOf(order, booking);
  if (parcel?.trackingNumber !== booking.trackingNumber) return;
  const request = { shipmentId: parcel.id };
  if (parcel.status === 'packed') {
    // The courier goes by its own label, whatever else was printed.
    change.parcels.label(parcel.id, booking.consignment.collect);
    await moveParcels(shop, change, 'dispatch', { ...request, hasGone: true });
  }
  const step = OUTCOMES[stage];
  if (step && canTakeStep(order, parcel, step)) await moveParcels(shop, change, step, request);
}

/** A failure that the seller has answered is still reported until the next try. */
function stageOf({ failuresAnswered, status }: Booking, { stage, failures }: Progress): Stage {
  const isAnswered = stage === 'undelivered' && failures <= failuresAnswered;
  if (status === 'returning' && (isAnswered || stage === 'moving')) return status;
  return isAnswered ? 'moving' : stage;
}

async function replaceWaybill(
  change: OrderChange,
  booking: Booking,
  waybill: Waybill,
): Promise<void> {
  const { courier, trackingNumber } = waybill;
  if (trackingNumber === booking.trackingNumber) return;
  const parcel = parcelOf(change.order, booking);
  if (parcel?.trackingNumber === booking.trackingNumber) change.parcels.track(waybill, parcel.id);
  const problem = msg(
    'The parcel now goes by {courier}, with the number {trackingNumber}. If it is still with you, print its new label.',
    { courier, trackingNumber },
  );
  change.note('courier', problem);
  if (parcel) change.flag(storeWords(problem));
  await updateBooking(change.tx, booking, waybill);
}

/** A failure that the seller has answered is still reported until the next try, so each is counted. */
async function followPickup(
  change: OrderChange,
  booking: Booking,
  { failedPickups }: Progress,
): Promise<Booking> {
  const changes = { failedPickups, pickup: booking.pickup, problem: booking.problem };
  if (failedPickups > booking.failedPickups && booking.status === 'booked') {
    const { courier } = booking;
    changes.pickup = 'failed';
    changes.problem = storeWords(
      msg('{courier} did not pick up the parcel. Ask for pickup again.', { courier }),
    );
  } else if (failedPickups === 0 && booking.pickup === 'failed') {
    changes.pickup = 'asked';
    changes.problem = '';
  }
  if (changes.pickup === booking.pickup) await updateBooking(change.tx, booking, { failedPickups });
  else await restate(change, booking, changes);
  return { ...booking, ...changes };
}

async function applyProgress(
  shop: Shop,
  change: OrderChange,
  before: Booking,
  reported: Progress,
): Promise<void> {
  if (!TRACKED.includes(before.status)) return;
  if (reported.replacement) return replaceWaybill(change, before, reported.replacement);
  const booking = await followPickup(change, before, reported);
  const { tx, order } = change;
  const { news, stage } = { ...reported, stage: stageOf(booking, reported) };
  // Only a new stage moves the order, so that what the seller corrects by hand stays corrected.
  const isKnown = stage === booking.status && parcelOf(order, booking)?.status !== 'packed';
  if (isKnown || stage === 'booked') return updateBooking(tx, booking, { news });
  if (stage === 'cancelled')
    return markCancelled(
      change,
      booking,
      parcelOf(order, booking)
        ? storeWords(
            msg('{courier} cancelled its booking. Book it again.', { courier: booking.courier }),
          )
        : '',
    );
  // A warning holds until the parcel's journey is over, unless it was of a failed delivery.
  const earlier = stage === 'moving' && booking.status !== 'undelivered' ? booking.problem : '';
  const problem = problemAt(booking, { ...reported, stage });
  await restate(change, booking, {
    status: stage,
    news,
    problem: problem ? storeWords(problem) : earlier,
  });
  await moveOrder(shop, change, booking, stage);
  if (stage === 'undelivered') {
    change.note('delivery-failed', news);
    await recordEvent(shop, tx, { type: 'delivery-failed', order, reason: news });
  }
  if (stage === 'returned' && booking.shipmentId)
    change.note(
      'courier',
      msg('{courier} says that the parcel is back with you.', { courier: booking.courier }),
    );
}

function isNews(booking: Booking, progress: Progress): boolean {
  return (
    stageOf(booking, progress) !== booking.status ||
    progress.news !== booking.news ||
    progress.failedPickups !== booking.failedPickups ||
    progress.replacement !== undefined
  );
}

function trackable(booking: Booking): Remote & { trackingNumber: string } {
  return { ...remoteOf(booking), trackingNumber: booking.trackingNumber };
}

/** Asks the service rather than trust a webhook, which is unsigned and may come late. */
async function trackParcels(shop: Shop, trackingNumbers?: string[]): Promise<void> {
  const bookings = await bookingsThatAre(shop.db, TRACKED, trackingNumbers);
  if (!shop.courier || bookings.length === 0) return;
  const found = await shop.courier.track(bookings.map(trackable));
  for (const booking of bookings) {
    const progress = found.get(booking.trackingNumber);
    if (!progress || !isNews(booking, progress)) continue;
    await changeBooking(shop, booking, (change, current) =>
      applyProgress(shop, change, current, progress),
    ).catch((error: unknown) => shop.log.error({ err: error }, 'Tracking could not move an order'));
  }
}

export async function answerFailedDelivery(
  shop: Shop,
  id: string,
  { action, note = '' }: { action: 'try-again' | 'send-back'; note?: string },
  actorId: string,
): Promise<void> {
  const courier = courierOf(shop);
  const tryAgain = action === 'try-again';
  const status = tryAgain ? 'moving' : 'returning';
  const seen = await getBooking(shop.db, id);
  if (seen.status === status) return;
  const progress = (await courier.track([trackable(seen)])).get(seen.trackingNumber);
  if (seen.status !== 'undelivered' || progress?.stage !== 'undelivered') {
    await trackParcels(shop, [seen.trackingNumber]);
    throw conflict(
      'wrong_state',
      msg('This parcel has moved on, so the courier no longer waits for an answer.'),
    );
  }
  await courier.answerFailure(seen.trackingNumber, tryAgain, note);
  await changeBooking(
    shop,
    seen,
    async (change, booking) => {
      if (booking.status !== 'undelivered') return;
      await restate(change, booking, { status, problem: '', failuresAnswered: progress.failures });
      change.note(
        'courier',
        together([tryAgain ? msg('Asked to try again') : msg('Asked to send it back'), note], ': '),
      );
      await moveOrder(shop, change, booking, status);
    },
    actorId,
  );
}

export function shippingJobs(shop: Shop): JobHandler[] {
  return [
    handle(settleBookingJob, ({ bookingId }) => settleBookingInTime(shop, bookingId)),
    handle(trackParcelsJob, async ({ trackingNumbers }) => {
      // The next poll makes up for any that fails.
      await trackParcels(shop, trackingNumbers).catch((error: unknown) => {
        shop.log.warn({ reason: messageOf(error) }, 'Parcels could not be tracked');
      });
      return trackingNumbers ? undefined : { runAgainAt: shop.clock.now() + POLL_INTERVAL };
    }),
  ];
}
