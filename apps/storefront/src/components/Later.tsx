import { type ReactNode, useDeferredValue } from 'react';

/** For what lies below the first screen: it is drawn a moment after the rest, which then shows sooner. */
export function Later({ children }: { children: ReactNode }): ReactNode {
  return useDeferredValue(true, false) && children;
}
