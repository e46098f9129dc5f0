import type { OwnPage, ShownLook } from '@pallu/sdk';
import { usePublic } from './on-server';
import { provided } from './provided';
import { ownPageQuery } from './queries';
import { inMemory, useStored } from './stored';

/** The draft that the back office is showing in its frame. */
export interface Preview extends ShownLook {
  pages: OwnPage[];
  logo: string | null;
}

export const previewed = inMemory<Preview | undefined>(undefined);

export const [LookContext, useLook] = provided<ShownLook>('ShopProvider');

export function useOwnPage(slug: string): {
  page?: OwnPage;
  error: Error | null;
  retry: () => void;
} {
  const drafted = useStored(previewed)?.pages.find((page) => page.slug === slug);
  const { data, error, refetch } = usePublic(ownPageQuery(slug), { enabled: !drafted });
  return { page: drafted ?? data, error, retry: () => void refetch() };
}
