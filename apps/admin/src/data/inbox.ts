import type { Page, Query, Review, Subscriber, Ticket } from '@pallu/sdk/admin';
import { keepPreviousData, type UseQueryOptions } from '@tanstack/react-query';
import { api, writing } from './client';

export function ticketsQuery(query: Query<'listTickets'>): UseQueryOptions<Page<Ticket>> {
  return {
    queryKey: ['tickets', query],
    queryFn: () => api.tickets.list(query),
    placeholderData: keepPreviousData,
  };
}

export function setTicketStatus(id: string, status: Ticket['status']): Promise<Ticket> {
  return writing(api.tickets.update(id, { status }), 'tickets');
}

export function answerTicket(id: string, text: string): Promise<Ticket> {
  return writing(api.tickets.answer(id, text), 'tickets');
}

export function reviewsQuery(query: Query<'listReviews'>): UseQueryOptions<Page<Review>> {
  return {
    queryKey: ['reviews', query],
    queryFn: () => api.reviews.list(query),
    placeholderData: keepPreviousData,
  };
}

export async function setReviewHidden(id: string, hidden: boolean): Promise<string> {
  return (await writing(api.reviews.update(id, { hidden }), 'reviews')).message;
}

export function subscribersQuery(
  query: Query<'listSubscribers'>,
): UseQueryOptions<Page<Subscriber>> {
  return {
    queryKey: ['subscribers', query],
    queryFn: () => api.newsletter.subscribers(query),
    placeholderData: keepPreviousData,
  };
}

export function exportSubscribers(): Promise<File> {
  return api.newsletter.export();
}
