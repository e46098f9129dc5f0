import { useQuery, type UseQueryOptions, type UseQueryResult } from '@tanstack/react-query';
import { createContext, use } from 'react';
import type { Query } from './queries';
import { optionsOf } from './query-client';
import type { PageFacts } from './rendering';

export interface ServerPage {
  /** Settles once the answer is among this page's queries. The same query gives the same promise. */
  load: (query: Query<unknown>) => Promise<void>;
  note: (facts: PageFacts) => void;
}

/** Present only while the server renders. */
export const ServerPageContext = createContext<ServerPage | undefined>(undefined);

/** Reads what anyone may see. The server waits for the answer, and hands it on to the browser. */
export function usePublic<Data>(
  query: Query<Data>,
  options?: Pick<
    UseQueryOptions<Data>,
    'enabled' | 'placeholderData' | 'refetchInterval' | 'refetchOnWindowFocus'
  >,
): UseQueryResult<Data> {
  const server = use(ServerPageContext);
  if (server) use(server.load(query));
  return useQuery({ ...optionsOf(query), ...options });
}

/** Tells the server what the page is about, for link previews and search engines. */
export function usePageFacts(facts: PageFacts): void {
  use(ServerPageContext)?.note(facts);
}
