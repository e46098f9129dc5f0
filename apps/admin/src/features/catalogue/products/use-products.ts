import type { Page, Product } from '@pallu/sdk';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { type ListParams, oneOf, useListParams } from '../../../components/use-list-params';
import { usePageSize } from '../../../components/use-page-size';
import { PRODUCT_VIEWS, productsQuery } from '../../../data/products';

interface Products {
  list: ListParams<Record<'q' | 'category' | 'view', string>>;
  view: keyof typeof PRODUCT_VIEWS;
  query: UseQueryResult<Page<Product>>;
  pageSize: number;
  sizeControl: ReactElement;
}

/** The products that this page's URL asks for, or another's. */
export function useProducts(url?: string): Products {
  const list = useListParams({ q: '', category: '', view: 'all' }, url);
  const view = oneOf(PRODUCT_VIEWS, list.filters.view);
  const [pageSize, sizeControl] = usePageSize('products', 10);
  const query = useQuery(
    productsQuery({ ...list.filters, view, page: list.page, limit: pageSize }),
  );
  return { list, view, query, pageSize, sizeControl };
}
