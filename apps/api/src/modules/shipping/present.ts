import { formatDate, toRupees } from '@pallu/rules';
import { toIsoTime } from '../../platform/clock';
import type { Booking, BookingStatus } from './bookings';
import type { ShownBooking } from './schemas';

const STATUS_WORDS: Record<BookingStatus, string> = {
  starting: 'Being booked',
  stopped: 'Not booked',
  booked: 'Booked',
  moving: 'On its way',
  undelivered: 'Delivery failed',
  delivered: 'Delivered',
  returning: 'Coming back to you',
  returned: 'Brought back',
  lost: 'Lost or damaged',
  cancelling: 'Being cancelled',
  cancelled: 'Booking cancelled',
};

function describeStatus({ status, pickup }: Booking): string {
  if (status !== 'booked' || !pickup) return STATUS_WORDS[status];
  return pickup === 'asked' ? 'Pickup asked for' : `Pickup on ${formatDate(pickup)}`;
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
    pickupAsked: booking.pickup !== '',
    news,
    problem,
    createdAt: toIsoTime(booking.createdAt),
  };
}
