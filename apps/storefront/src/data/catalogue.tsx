import { MAX_PAGE_SIZE, MINUTE } from '@pallu/rules';
import type { AddOn, Category, LotPage, Page, Product } from '@pallu/sdk';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { api } from './client';
import { usePublic } from './on-server';
import type { ProductsWanted } from './listings';
import { findCollection } from './paths';
import { provided } from './provided';
import {
  addOnsQuery,
  categoriesQuery,
  coloursQuery,
  lotQuery,
  productQuery,
  productsQuery,
} from './queries';

type Loaded<Data> = Pick<UseQueryResult<Data>, 'data' | 'error'> & {
  refetch: () => Promise<unknown>;
};

const [CategoriesContext, useCategories] = provided<Loaded<Category[]>>('ProductsProvider');
export { useCategories };

/** Holds the catalogue's categories, which the menu, the footer and every filter share. */
export function ProductsProvider({ children }: { children: ReactNode }): ReactElement {
  const { data, error, refetch } = usePublic(categoriesQuery);
  return <CategoriesContext value={{ data, error, refetch }}>{children}</CategoriesContext>;
}

/** The categories without the two collections. */
export function useFabrics(): Loaded<Category[]> {
  const categories = useCategories();
  return { ...categories, data: categories.data?.filter(({ name }) => !findCollection(name)) };
}

/** The last answer stays, marked as a placeholder, while the next is on its way. */
export function useProducts(wanted: ProductsWanted): UseQueryResult<Page<Product>> {
  return usePublic(productsQuery(wanted), { placeholderData: keepPreviousData });
}

export function useProduct(slug: string): UseQueryResult<Product> {
  return usePublic(productQuery(slug));
}

export function useColours(category: string | undefined): UseQueryResult<{ name: string }[]> {
  return usePublic(coloursQuery(category), { placeholderData: keepPreviousData });
}

/** Until it opens, it is asked for again as the time comes. An open lot sells fast, so it is kept fresh too. */
export function useLot(slug: string): UseQueryResult<LotPage> {
  return usePublic(lotQuery(slug), {
    refetchInterval: ({ state: { data } }) => {
      const wait = data && !data.open ? Date.parse(data.opensAt) - Date.now() : Infinity;
      return Math.min(Math.max(wait, 2000), MINUTE / 2);
    },
  });
}

export function useAddOns(productId: string): UseQueryResult<AddOn[]> {
  return usePublic(addOnsQuery(productId));
}

/** In the order asked for, without those that are no longer sold. */
export async function fetchProductsById(ids: string[]): Promise<Product[]> {
  const found: Product[] = [];
  for (let start = 0; start < ids.length; start += MAX_PAGE_SIZE) {
    found.push(
      ...(await api().products.list({ ids: ids.slice(start, start + MAX_PAGE_SIZE).join() })).items,
    );
  }
  return found.sort((left, right) => ids.indexOf(left._id) - ids.indexOf(right._id));
}

export function useProductsById(ids: string[]): UseQueryResult<Product[]> {
  return useQuery({
    queryKey: ['products', 'by-id', ids],
    queryFn: () => fetchProductsById(ids),
    placeholderData: keepPreviousData,
  });
}
