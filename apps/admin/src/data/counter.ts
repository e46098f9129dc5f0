import { nameOfLine } from '@pallu/rules';
import type { Body, CounterDay, Product, Reply, StaffOrder } from '@pallu/sdk/admin';
import { queryOptions, type UseQueryOptions } from '@tanstack/react-query';
import { api, queryClient, writing } from './client';
import { changing } from './orders';
import { productsQuery } from './products';

/** A variant, as a scan finds it in the shop or at a stall. */
export interface Item {
  productId: string;
  variantId: string;
  name: string;
  image: string;
  unit: Product['unit'];
  price: number;
  left: number;
  /** None is left only because it is booked. */
  isBooked?: boolean;
}

/** With how many, as typed. */
export type Scanned = Item & { quantity: string };

const MOST_FOUND = 12;

function itemsOf({ _id: productId, name, image, unit, variants, status }: Product): Item[] {
  return variants.map(({ _id, title, price, stock, held }) => ({
    ...{ productId, variantId: _id, image, unit, price },
    name: nameOfLine({ name, variantTitle: title }),
    left: status === 'live' ? stock : 0,
    isBooked: held > 0,
  }));
}

/** `exact` is false for those that the search found by words or a number, which she must choose among. */
export async function findInShop(scan: string): Promise<{ items: Item[]; exact: boolean }> {
  const named = await api.tags.read(scan);
  const items = named.flatMap(({ product, variantId }) =>
    itemsOf(product).filter((each) => each.variantId === variantId),
  );
  if (items.length > 0) return { items, exact: true };
  const found = await queryClient.query(productsQuery({ view: 'all', q: scan, limit: MOST_FOUND }));
  return { items: found.items.flatMap(itemsOf), exact: false };
}

export const counterQuery = queryOptions({
  queryKey: ['orders', 'counter'],
  queryFn: () => api.counter.get(),
});

export function beginSale(
  sale: Body<'beginCounterSale'>,
  idempotencyKey: string,
): Promise<StaffOrder> {
  return changing(api.counter.begin(sale, { idempotencyKey }));
}

export function payAtCounter(id: string, takings: Body<'payAtCounter'>): Promise<StaffOrder> {
  return changing(api.counter.pay(id, takings, { idempotencyKey: id }));
}

/** At the revision that it began with, so that one which has been paid is never called off from here. */
export function abandonSale(id: string, revision: number): Promise<StaffOrder> {
  return changing(api.orders.step(id, { step: 'cancel', revision }));
}

export function counterDayQuery(day: string): UseQueryOptions<CounterDay> {
  return { queryKey: ['orders', 'counter', day], queryFn: () => api.counter.day(day) };
}

export function closeDay(day: string, closing: Body<'closeCounterDay'>): Promise<CounterDay> {
  return writing(api.counter.closeDay(day, closing), 'orders');
}

export function fetchTags(tags: Body<'printTags'>): Promise<File> {
  return api.tags.print(tags);
}

export function countStock(count: Body<'countStock'>): Promise<Reply<'countStock'>> {
  return writing(api.tags.countStock(count), 'products');
}
