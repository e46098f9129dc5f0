import { useHydrated } from '@pallu/ui';
import { type ReactNode, useDeferredValue } from 'react';

/**
 * For what lies below the first screen: the browser draws it a moment after the rest, which then
 * shows sooner. The server renders it with the rest.
 */
export function Later({ children }: { children: ReactNode }): ReactNode {
  return useDeferredValue(true, !useHydrated()) && children;
}
