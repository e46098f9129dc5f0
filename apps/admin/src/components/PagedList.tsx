import type { Page } from '@pallu/sdk';
import { Card, Rows } from '@pallu/ui/office';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { Loaded } from './Loaded';
import { Pager } from './Pager';

export const LIST_PAGE_SIZE = 20;

interface PagedListProps<Item> {
  query: UseQueryResult<Page<Item>>;
  list: { page: number; setPage: (page: number) => void };
  empty: ReactNode;
  /** Draws one item as a keyed `Row`. */
  children: (item: Item) => ReactNode;
}

export function PagedList<Item>({
  query,
  list,
  empty,
  children,
}: PagedListProps<Item>): ReactElement {
  return (
    <Loaded query={query}>
      {({ items, total }) => (
        <>
          <Card>{total === 0 ? empty : <Rows>{items.map(children)}</Rows>}</Card>
          {!query.isPlaceholderData && (
            <Pager list={list} total={total} pageSize={LIST_PAGE_SIZE} />
          )}
        </>
      )}
    </Loaded>
  );
}
