import { MAX_PAGE_SIZE } from '@pallu/rules';
import type { AddOn, Aisle, Facets, LotPage, Product } from '@pallu/sdk';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { api } from './client';
import { usePublic } from './on-server';
import type { ProductsWanted } from './listings';
import { provided } from './provided';
import {
  addOnsQuery,
  categoriesQuery,
  facetsQuery,
  latestLotQuery,
  type ProductList,
  lotQuery,
  productQuery,
  productsQuery,
} from './queries';

type Loaded<Data> = Pick<UseQueryResult<Data>, 'data' | 'error'> & {
  refetch: () => Promise<unknown>;
};

const [CategoriesContext, useCategories] = provided<Loaded<Aisle[]>>('ProductsProvider');
export { useCategories };

/** Holds the catalogue's categories, which the menu, the footer and every filter share. */
export function ProductsProvider({ children }: { children: ReactNode }): ReactElement {
  const { data, error, refetch } = usePublic(categoriesQuery);
  return <CategoriesContext value={{ data, error, refetch }}>{children}</CategoriesContext>;
}

/** The categories without the collections. */
export function useFabrics(): Loaded<Aisle[]> {
  const categories = useCategories();
  return { ...categories, data: categories.data?.filter(({ collection }) => !collection) };
}

/** Those that are open today. */
export function useCollections(): Aisle[] {
  return useCategories().data?.filter(({ collection }) => collection) ?? [];
}

/** The category or collection that products and filters call by this name. */
export function useAisle(name = ''): Aisle | undefined {
  return useCategories().data?.find((aisle) => aisle.name.toLowerCase() === name.toLowerCase());
}

export function useLatestLot(): UseQueryResult<LotPage | null> {
  return usePublic(latestLotQuery);
}

const reported = new Set<string>();

/** Once in a visit. */
export function reportMissedSearch(words: string): void {
  if (!reported.has(words)) api().products.reportMissedSearch(words).catch(console.warn);
  reported.add(words);
}

/** The last answer stays, marked as a placeholder, while the next is on its way. */
export function useProducts(wanted: ProductsWanted): UseQueryResult<ProductList> {
  return usePublic(productsQuery(wanted), { placeholderData: keepPreviousData });
}

/** How often a page in view asks whether a piece is still there. */
export const STOCK_WATCH = 10_000;

export function useProduct(slug: string): UseQueryResult<Product> {
  return usePublic(productQuery(slug), {
    refetchInterval: STOCK_WATCH,
    refetchOnWindowFocus: 'always',
  });
}

export function useFacets(wanted: ProductsWanted): UseQueryResult<Facets> {
  return usePublic(facetsQuery(wanted), { placeholderData: keepPreviousData });
}

export function useLot(slug: string): UseQueryResult<LotPage> {
  return usePublic(lotQuery(slug));
}

export function useAddOns(productId: string): UseQueryResult<AddOn[]> {
  return usePublic(addOnsQuery(productId));
}

/** In the order asked for, without those that are no longer sold. */
export async function fetchProductsById(ids: string[], cards = false): Promise<Product[]> {
  const found: Product[] = [];
  for (let start = 0; start < ids.length; start += MAX_PAGE_SIZE) {
    found.push(
      ...(await api().products.list({ cards, ids: ids.slice(start, start + MAX_PAGE_SIZE).join() }))
        .items,
    );
  }
  return found.sort((left, right) => ids.indexOf(left._id) - ids.indexOf(right._id));
}

export function useProductsById(ids: string[]): UseQueryResult<Product[]> {
  return useQuery({
    queryKey: ['products', 'by-id', ids],
    queryFn: () => fetchProductsById(ids, true),
    placeholderData: keepPreviousData,
  });
}
