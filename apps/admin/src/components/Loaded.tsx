import { ErrorState, LoadingState } from '@pallu/ui';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { messageOf } from '../data/errors';

interface LoadedProps<Data> {
  query: UseQueryResult<Data>;
  children: (data: Data) => ReactNode;
}

/** Draws a query's data. A failed refetch keeps what is there, so that no form is taken away. */
export function Loaded<Data>({ query, children }: LoadedProps<Data>): ReactNode {
  if (query.data !== undefined) return children(query.data);
  if (!query.isError) return <LoadingState />;
  return <ErrorState message={messageOf(query.error)} onRetry={() => void query.refetch()} />;
}
