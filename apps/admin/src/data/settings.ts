import type { Settings, SettingsChanges } from '@pallu/sdk/admin';
import { queryOptions } from '@tanstack/react-query';
import { api, writing } from './client';
import { editing } from './edits';

export const settingsQuery = queryOptions({
  queryKey: ['settings', 'all'],
  queryFn: () => api.settings.get(),
});

/** What shoppers are told, and what the server has been given keys for. */
export const shopQuery = queryOptions({
  queryKey: ['settings', 'public'],
  queryFn: () => api.shop.get(),
});

/** Whatever is not among these waits under "More". */
export const featuresInUseQuery = queryOptions({
  queryKey: ['settings', 'in-use'],
  queryFn: () => api.settings.inUse(),
});

export function saveSettings(changes: SettingsChanges, seen?: SettingsChanges): Promise<Settings> {
  return writing(
    editing((keep) => api.settings.update({ ...changes, seen, keep })),
    'settings',
  );
}

export async function refreshStorefronts(): Promise<string> {
  return (await api.settings.refreshStorefronts()).message;
}

export const FEEDS = { meta: api.urls.metaFeed(), google: api.urls.googleFeed() };
