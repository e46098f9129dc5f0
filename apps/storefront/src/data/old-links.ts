import { useEffect } from 'react';
import { useLocation } from 'react-router-dom';
import { api, isServed } from './client';

/** Leaves a missing page for the place that its link now leads to, unless the server has looked already. */
export function useOldLink(): void {
  const { pathname, search, key } = useLocation();
  useEffect(() => {
    if (isServed() && key === 'default') return;
    const leaving = new AbortController();
    api()
      .shop.followOldLink(pathname + search, { signal: leaving.signal })
      .then(({ to }) => to && location.replace(to))
      .catch(() => undefined);
    return () => leaving.abort();
  }, [pathname, search, key]);
}
