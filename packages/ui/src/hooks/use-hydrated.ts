import { useSyncExternalStore } from 'react';

const never = () => (): void => undefined;

/** False on the server, and while the browser takes over what the server rendered. */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    never,
    () => true,
    () => false,
  );
}
