import { useSyncExternalStore } from 'react';

const never = () => (): void => undefined;

/**
 * False on the server, and while the browser takes over what the server rendered. Where that
 * makes no difference, it is true from the start, which spares a second render.
 */
export function useHydrated(makesADifference = true): boolean {
  return useSyncExternalStore(
    never,
    () => true,
    () => !makesADifference,
  );
}
