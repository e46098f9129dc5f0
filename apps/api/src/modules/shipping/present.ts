import { msg, type Phrase, say, t } from '@pallu/messages';
import { formatDate, toRupees } from '@pallu/rules';
import { toIsoTime } from '../../platform/clock';
import { sayStored } from '../../platform/stored-words';
import { awaitsPickup, type Booking, type BookingStatus } from './bookings';
import type { ShownBooking } from './schemas';

const STATUS_WORDS: Record<BookingStatus, Phrase> = {
  starting: msg('Being booked'),
  stopped: msg('Not booked'),
  booked: msg('Courier booked'),
  moving: msg('On its way'),
  undelivered: msg('Delivery failed'),
  delivered: msg('Delivered'),
  returning: msg('Coming back to you'),
  returned: msg('Brought back'),
  lost: msg('Lost or damaged'),
  cancelling: msg('Being cancelled'),
  cancelled: msg('Booking cancelled'),
};

function describeStatus({ status, pickup }: Booking): string {
  if (status !== 'booked' || !pickup) return say(STATUS_WORDS[status]);
  if (pickup === 'failed') return t('Pickup failed');
  return pickup === 'asked'
    ? t('Pickup asked for')
    : t('Pickup on {day}', { day: formatDate(pickup) });
}

export function presentBooking(booking: Booking): ShownBooking {
  const { shipmentId, status, courier, trackingNumber, trackingUrl, news, problem } = booking;
  return {
    _id: booking.id,
    shipmentId,
    status,
    standing: describeStatus(booking),
    courier,
    trackingNumber,
    trackingUrl,
    cost: toRupees(booking.cost),
    collect: toRupees(booking.consignment.collect),
    pickupAsked: awaitsPickup(booking),
    news,
    problem: sayStored(problem),
    createdAt: toIsoTime(booking.createdAt),
  };
}
