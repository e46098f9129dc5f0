import type { LotPage, LotStock } from '@pallu/sdk';
import { useQuery } from '@tanstack/react-query';
import { api, isMissing } from './client';
import { lotQuery } from './queries';
import { queryClient } from './query-client';

const SECOND = 1000;
const WHILE_SELLING = 4 * SECOND;
const WHILE_WAITING = 10 * SECOND;
const WHEN_SOLD_OUT = 30 * SECOND;

interface Heard extends LotStock {
  /** How far the shop's clock is ahead of this device's. */
  skew: number;
}

function nextLook(heard: Heard | undefined): number {
  if (!heard) return WHILE_SELLING;
  if (heard.open)
    return heard.pieces.some(({ stock, held }) => stock + held > 0) ? WHILE_SELLING : WHEN_SOLD_OUT;
  // By the clock and not by the last answer, so that a look which fails at the opening is soon repeated.
  const left = Date.parse(heard.opensAt) - (Date.now() + heard.skew);
  return Math.min(Math.max(left, SECOND), WHILE_WAITING);
}

/** Only the stock changes, so no card moves from under a finger. */
async function listen(slug: string): Promise<Heard> {
  const queryKey = lotQuery(slug).key;
  const heard = await api()
    .lots.stock(slug)
    .catch(async (error: unknown) => {
      if (isMissing(error)) await queryClient.invalidateQueries({ queryKey });
      throw error;
    });
  const skew = Date.parse(heard.now) - Date.now();
  const pieces = new Map(heard.pieces.map((piece) => [piece._id, piece]));
  const shown = queryClient.getQueryData<LotPage>(queryKey);
  if (
    shown?.open === heard.open &&
    shown.opensAt === heard.opensAt &&
    shown.products.length === pieces.size &&
    shown.products.every(({ _id, price }) => pieces.get(_id)?.price === price)
  ) {
    const products = shown.products.map((product) => ({ ...product, ...pieces.get(product._id) }));
    queryClient.setQueryData(queryKey, { ...shown, products });
  } else await queryClient.invalidateQueries({ queryKey });
  return { ...heard, skew };
}

/** Keeps a lot's page true while it is in view. Gives the clocks' difference, once that is known. */
export function useLiveLot(slug: string, enabled: boolean): number | undefined {
  return useQuery({
    queryKey: ['lot-stock', slug],
    queryFn: () => listen(slug),
    enabled,
    staleTime: 0,
    refetchOnWindowFocus: true,
    refetchInterval: ({ state }) => nextLook(state.data),
  }).data?.skew;
}
