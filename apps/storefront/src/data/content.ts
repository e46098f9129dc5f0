import type { Banner, Reply, TicketPage } from '@pallu/sdk';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { api } from './client';
import { usePublic } from './on-server';
import { announcementsQuery, bannersQuery } from './queries';

export function useAnnouncements(): UseQueryResult<string[]> {
  return usePublic(announcementsQuery);
}

export function useBanners(): UseQueryResult<Banner[]> {
  return usePublic(bannersQuery);
}

export async function subscribe(email: string): Promise<string> {
  return (await api().newsletter.subscribe(email)).message;
}

export async function unsubscribe(token: string): Promise<string> {
  return (await api().newsletter.unsubscribe(token)).message;
}

export function contactSeller(
  letter: Record<'name' | 'email' | 'phone' | 'message', string>,
): Promise<Reply<'contactSeller'>> {
  return api().shop.contact(letter);
}

export function useTicket(token: string): UseQueryResult<TicketPage> {
  return useQuery({
    queryKey: ['ticket', token],
    queryFn: () => api().shop.ticket(token),
    staleTime: 0,
  });
}
