import { MINUTE } from '@pallu/rules';
import { PalluError } from '@pallu/sdk/admin';
import { notifyManager, type Query } from '@tanstack/react-query';
import { useSyncExternalStore } from 'react';
import { queryClient } from './client';

/** Until then, an answer may stand unmarked while a newer one is on its way. */
const RECENT = 10 * MINUTE;

function isBehind({ state: { data, dataUpdatedAt, error, fetchStatus } }: Query): boolean {
  if (data === undefined) return false;
  const gotNoAnswer = error instanceof PalluError && (error.status === 0 || error.status >= 500);
  const isOld = fetchStatus === 'fetching' && Date.now() - dataUpdatedAt > RECENT;
  return !navigator.onLine || gotNoAnswer || isOld;
}

function subscribe(onChange: () => void): () => void {
  return queryClient.getQueryCache().subscribe(notifyManager.batchCalls(onChange));
}

/** When the oldest orders or products on the screen were fetched, if they cannot be brought up to date just now. */
export function useShownSince(): number | undefined {
  return useSyncExternalStore(subscribe, () => {
    const times = ['orders', 'products']
      .flatMap((subject) =>
        queryClient.getQueryCache().findAll({ queryKey: [subject], type: 'active' }),
      )
      .filter(isBehind)
      .map(({ state }) => state.dataUpdatedAt);
    return times.length > 0 ? Math.min(...times) : undefined;
  });
}
