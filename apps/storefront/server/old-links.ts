import type { Client } from '@pallu/sdk';
import { TRACKING } from './pages';

const PATIENCE = 3000;

function withTracking(target: string, asked: URL): string {
  const url = new URL(target, asked);
  if (url.origin !== asked.origin) return url.href;
  for (const [name, value] of asked.searchParams)
    if (TRACKING.test(name) && !url.searchParams.has(name)) url.searchParams.set(name, value);
  return url.pathname + url.search + url.hash;
}

/** Where a request should be sent for good, given whether it has a page. */
export async function movedTo(
  api: Client,
  asked: URL,
  hasPage: boolean,
): Promise<string | undefined> {
  const { pathname, search, searchParams } = asked;
  const own = new URLSearchParams([...searchParams].filter(([name]) => !TRACKING.test(name)));
  // WordPress without pretty links puts everything on the home page, as `/?p=123`.
  if (!hasPage || (pathname === '/' && own.size > 0)) {
    const answer = await api.shop
      .followOldLink(pathname + (own.size > 0 ? `?${own.toString()}` : ''), {
        signal: AbortSignal.timeout(PATIENCE),
      })
      .catch(() => undefined);
    return answer?.to ? withTracking(answer.to, asked) : undefined;
  }
  // WordPress ends every path with a slash.
  return /^\/[^/].*\/$/.test(pathname) ? pathname.replace(/\/+$/, '') + search : undefined;
}
