import type { Look, LookDraft } from '@pallu/sdk/admin';
import { queryOptions } from '@tanstack/react-query';
import { api, writing } from './client';
import { editing } from './edits';

export const shownLookQuery = queryOptions({
  queryKey: ['look', 'shown'],
  queryFn: () => api.look.get(),
});
export const pastLooksQuery = queryOptions({
  queryKey: ['look', 'past'],
  queryFn: () => api.look.history(),
});

export function readLookDraft(): Promise<LookDraft> {
  return api.look.draft();
}

/** Never from the cache: the editor must start from the version that is there. */
export const lookDraftQuery = queryOptions({
  queryKey: ['look-draft'],
  queryFn: readLookDraft,
  gcTime: 0,
});

export function saveLook(look: Look, seen: Look): Promise<LookDraft> {
  return editing((keep) => api.look.save({ look, seen: { look: seen }, keep }));
}

export function publishLook(version: number): Promise<LookDraft> {
  return writing(api.look.publish(version), 'look', 'settings');
}

export function discardLook(version: number): Promise<LookDraft> {
  return api.look.discard(version);
}
