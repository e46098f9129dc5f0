import { useEffect } from 'react';
import { useCheckedUserId } from './session';

/** Runs calls one at a time, so that their answers cannot overtake each other. */
export function oneAtATime(): <Result>(call: () => Promise<Result>) => Promise<Result> {
  let last: Promise<unknown> = Promise.resolve();
  return (call) => {
    const result = last.then(call);
    last = result.catch(() => undefined);
    return result;
  };
}

/** Syncs once a user is known, and again when the network or the shopper comes back. */
export function useSyncing(sync: () => Promise<unknown>): void {
  const userId = useCheckedUserId();
  useEffect(() => {
    if (!userId) return;
    const leaving = new AbortController();
    function syncIfSeen(): void {
      if (!document.hidden) void sync();
    }
    void sync();
    addEventListener('online', syncIfSeen, leaving);
    document.addEventListener('visibilitychange', syncIfSeen, leaving);
    return () => leaving.abort();
  }, [userId, sync]);
}
