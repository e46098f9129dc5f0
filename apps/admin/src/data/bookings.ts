import type {
  Body,
  Booking,
  BookingQuote,
  BookingRequest,
  BulkResult,
  Reply,
} from '@pallu/sdk/admin';
import type { UseQueryOptions } from '@tanstack/react-query';
import { api, writing } from './client';

export function bookingsQuery(orderId: string): UseQueryOptions<Reply<'listBookings'>> {
  return { queryKey: ['orders', 'bookings', orderId], queryFn: () => api.bookings.list(orderId) };
}

/** Asked once: the costs must not change under the seller's thumb. */
export function bookingQuoteQuery(request: BookingRequest): UseQueryOptions<BookingQuote> {
  return {
    queryKey: ['booking-quote', request],
    queryFn: () => api.bookings.quote(request),
    gcTime: 0,
    staleTime: Infinity,
  };
}

export function bookParcels(request: BookingRequest): Promise<BulkResult> {
  return api.bookings.book(request);
}

export function requestPickups(selection: Body<'requestPickups'>): Promise<BulkResult> {
  return api.bookings.requestPickup(selection);
}

export function courierPapersQuery(
  request: Body<'getCourierPapers'>,
): UseQueryOptions<Reply<'getCourierPapers'>> {
  return {
    queryKey: ['courier-papers', request],
    queryFn: () => api.bookings.papers(request),
    gcTime: 0,
    staleTime: Infinity,
  };
}

export function cancelBooking(id: string): Promise<Booking> {
  return writing(api.bookings.cancel(id), 'orders');
}

export type FailureAnswer = Body<'answerFailedDelivery'>['action'];

export function answerFailedDelivery(id: string, action: FailureAnswer): Promise<Booking> {
  return writing(api.bookings.answer(id, { action }), 'orders');
}

export async function signInToCourier(): Promise<string> {
  return (await writing(api.bookings.signIn(), 'orders')).message;
}
