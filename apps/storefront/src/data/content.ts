import type { Banner } from '@pallu/sdk';
import type { UseQueryResult } from '@tanstack/react-query';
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

export async function contactSeller(
  letter: Record<'name' | 'email' | 'phone' | 'message', string>,
): Promise<string> {
  return (await api().shop.contact(letter)).message;
}
