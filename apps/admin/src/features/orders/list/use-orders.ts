import type { Order, Page } from '@pallu/sdk';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { type ListParams, useListParams } from '../../../components/use-list-params';
import { usePageSize } from '../../../components/use-page-size';
import { type OrderFilter, ordersQuery } from '../../../data/orders';
import { type Chosen, NO_FILTERS, toOrderFilter } from './filters';

interface Orders {
  list: ListParams<Chosen>;
  filter: OrderFilter;
  query: UseQueryResult<Page<Order>>;
  pageSize: number;
  sizeControl: ReactElement;
}

/** The orders that this page's URL asks for, or another's. */
export function useOrders(url?: string): Orders {
  const list = useListParams(NO_FILTERS, url);
  const filter = toOrderFilter(list.filters);
  const [pageSize, sizeControl] = usePageSize('orders', 5);
  const query = useQuery(ordersQuery({ ...filter, page: list.page, limit: pageSize }));
  return { list, filter, query, pageSize, sizeControl };
}
