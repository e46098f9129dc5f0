/** One page of a list, and the length of the whole list. */
export interface Page<Item> {
  items: Item[];
  total: number;
}

/**
 * Walks any paged list, fetching each page when it is needed.
 *
 * @example
 * for await (const order of paginate((paging) => admin.orders.list(paging))) console.log(order.total);
 */
export async function* paginate<Item>(
  fetchPage: (paging: { page: number; limit: number }) => Promise<Page<Item>>,
  limit = 100,
): AsyncGenerator<Item, void, undefined> {
  for (let page = 1; ; page++) {
    const { items, total } = await fetchPage({ page, limit });
    yield* items;
    if (items.length === 0 || page * limit >= total) return;
  }
}
