import { MINUTE } from '@pallu/rules';
import type { Shop } from '../../context';
import { canTakeStep, type OrderChange } from '../../modules/orders';
import {
  bookingsThatAre,
  getBooking,
  settleBookingJob,
  TRACKED,
  trackParcelsJob,
  updateBooking,
  type Booking,
  type Progress,
  type Stage,
} from '../../modules/shipping';
import { conflict, messageOf } from '../../platform/errors';
import { handle, type JobHandler } from '../../platform/jobs';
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
function problemAt({ shipmentId, courier, problem }: Booking, { stage, news }: Progress): string {
  if (stage === 'lost')
    return `${courier} reports the parcel lost or damaged. Claim its value, and refund or resend the order.`;
  if (stage === 'undelivered') return `${courier} could not deliver it${news && `: ${news}`}.`;
  if (stage === 'returned' && !shipmentId)
    return `${courier} took the return back to the customer.`;
  if (stage === 'delivered' && !shipmentId)
    return `${courier} says that the return has reached you. Take the return once it is in your hands.`;
  // Any other warning holds until the parcel's journey is over.
  return stage === 'moving' && !problem.includes('could not deliver') ? problem : '';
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

async function applyProgress(
  shop: Shop,
  change: OrderChange,
  booking: Booking,
  reported: Progress,
): Promise<void> {
  const { tx, order } = change;
  if (!TRACKED.includes(booking.status)) return;
  const { news, stage } = { ...reported, stage: stageOf(booking, reported) };
  // Only a new stage moves the order, so that what the seller corrects by hand stays corrected.
  const isKnown = stage === booking.status && parcelOf(order, booking)?.status !== 'packed';
  if (isKnown || stage === 'booked') return updateBooking(tx, booking, { news });
  if (stage === 'cancelled')
    return markCancelled(
      change,
      booking,
      parcelOf(order, booking) ? `${booking.courier} cancelled its booking. Book it again.` : '',
    );
  await restate(change, booking, {
    status: stage,
    news,
    problem: problemAt(booking, { ...reported, stage }),
  });
  await moveOrder(shop, change, booking, stage);
  if (stage === 'undelivered') {
    change.note('delivery-failed', news);
    await recordEvent(shop, tx, { type: 'delivery-failed', order, reason: news });
  }
  if (stage === 'returned' && booking.shipmentId)
    change.note('courier', `${booking.courier} says that the parcel is back with you.`);
}

/** Asks the service rather than trust a webhook, which is unsigned and may come late. */
async function trackParcels(shop: Shop, trackingNumbers?: string[]): Promise<void> {
  const bookings = await bookingsThatAre(shop.db, TRACKED, trackingNumbers);
  if (!shop.courier || bookings.length === 0) return;
  const found = await shop.courier.track(bookings.map(({ trackingNumber }) => trackingNumber));
  for (const booking of bookings) {
    const progress = found.get(booking.trackingNumber);
    if (
      !progress ||
      (stageOf(booking, progress) === booking.status && progress.news === booking.news)
    )
      continue;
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
  const progress = (await courier.track([seen.trackingNumber])).get(seen.trackingNumber);
  if (seen.status !== 'undelivered' || progress?.stage !== 'undelivered') {
    await trackParcels(shop, [seen.trackingNumber]);
    throw conflict(
      'wrong_state',
      'This parcel has moved on, so the courier no longer waits for an answer.',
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
        [tryAgain ? 'Asked to try again' : 'Asked to send it back', note]
          .filter(Boolean)
          .join(': '),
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
