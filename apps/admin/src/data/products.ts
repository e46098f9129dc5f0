import { msg } from '@pallu/messages';
import { LOW_STOCK } from '@pallu/rules';
import type { Body, NewProduct, Page, Product, Query, StockMovement } from '@pallu/sdk/admin';
import {
  keepPreviousData,
  useQuery,
  type UseQueryOptions,
  type UseQueryResult,
} from '@tanstack/react-query';
import { useState } from 'react';
import { api, findListed, queryClient, writing } from './client';
import { editing } from './edits';

export const PRODUCT_VIEWS = {
  all: msg('All products'),
  live: msg('Live'),
  draft: msg('Drafts'),
  low: msg('Low stock'),
  sold: msg('Sold out'),
  archived: msg('Archived'),
};

type ProductView = keyof typeof PRODUCT_VIEWS;

const VIEW_FILTERS: Record<ProductView, Query<'listProducts'>> = {
  all: { status: 'all' },
  live: { status: 'live' },
  draft: { status: 'draft' },
  low: { status: 'live', inStock: true, maxStock: LOW_STOCK, oneOff: false },
  sold: { status: 'live', inStock: false },
  archived: { status: 'archived' },
};

interface ProductSearch {
  view: ProductView;
  q?: string;
  category?: string;
  page?: number;
  limit: number;
}

export function productsQuery(search: ProductSearch): UseQueryOptions<Page<Product>> {
  const { view, q, category, ...paging } = search;
  const query = { ...VIEW_FILTERS[view], ...paging, ...(category && { category }) };
  return {
    queryKey: ['products', 'list', search],
    queryFn: ({ signal }) =>
      q ? api.products.search({ ...query, q }, { signal }) : api.products.list(query, { signal }),
    placeholderData: keepPreviousData,
  };
}

export function productsByIdQuery(ids: string[]): UseQueryOptions<Product[]> {
  return {
    queryKey: ['products', 'by-id', ids],
    queryFn: async () =>
      ids.length === 0
        ? []
        : (await api.products.list({ status: 'all', ids: ids.join(',') })).items,
    placeholderData: keepPreviousData,
  };
}

/** Never from the cache: a form must start from the stock as it is now. */
export function productToEditQuery(id: string): UseQueryOptions<Product> {
  return { queryKey: ['products', 'one', id], queryFn: () => api.products.get(id), gcTime: 0 };
}

/**
 * A product for a form, which starts at once from what a list has said. `formKey` changes only if the
 * server's first answer differs from that, so that the form starts again from the truth.
 */
export function useProductForForm(id: string): { query: UseQueryResult<Product>; formKey: string } {
  const listed = findListed('products', id);
  const query = useQuery({
    ...productToEditQuery(id),
    initialData: listed?.item as Product | undefined,
    initialDataUpdatedAt: listed?.at,
  });
  const { updatedAt, price, variants = [] } = query.data ?? {};
  const state = [id, updatedAt, price, ...variants.map(({ stock }) => stock)].join();
  const [settled, setSettled] = useState<{ id: string; state: string }>();
  if (settled?.id !== id && query.isFetchedAfterMount && query.isSuccess) setSettled({ id, state });
  return { query, formKey: settled?.id === id ? settled.state : state };
}

export function stockHistoryQuery(
  id: string,
  paging: { page: number; limit: number },
): UseQueryOptions<Page<StockMovement>> {
  return {
    queryKey: ['products', 'stock-history', id, paging],
    queryFn: () => api.products.stockHistory(id, paging),
    placeholderData: keepPreviousData,
  };
}

export function refreshProducts(): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: ['products'] });
}

export function createProduct(product: NewProduct, idempotencyKey: string): Promise<Product> {
  return writing(api.products.create(product, { idempotencyKey }), 'products');
}

export function updateProduct(id: string, edit: Body<'updateProduct'>): Promise<Product> {
  return writing(
    editing((keep) => api.products.update(id, { ...edit, keep })),
    'products',
  );
}

export type BulkChanges = Parameters<typeof api.products.bulkEdit>[1];

/** All of them or none. Gives how many were changed. */
export async function editProducts(ids: string[], changes: BulkChanges): Promise<number> {
  return (await writing(api.products.bulkEdit(ids, changes), 'products')).updated;
}

/** As a draft, so that its price and stock are looked at before it sells again. */
export function restoreProduct(id: string): Promise<Product> {
  return updateProduct(id, { status: 'draft' });
}

export async function deleteProducts(
  ids: string[],
  onProgress?: (done: number) => void,
): Promise<void> {
  try {
    for (const [done, id] of ids.entries()) {
      onProgress?.(done);
      await api.products.delete(id);
    }
  } finally {
    await refreshProducts();
  }
}

export function exportProducts(): Promise<File> {
  return api.imports.exportProducts();
}
