import type { FastifyReply } from 'fastify';
import type { Page, Paging } from '../db';

const DEFAULT_PAGE_SIZE = 24;

export function pagingOf({ page = 1, limit = DEFAULT_PAGE_SIZE }: Partial<Paging>): Paging {
  return { page, limit };
}

/** For the lists that answer a call without `page` and `limit` with everything. */
export function pagingOrAll(query: Partial<Paging>): Paging {
  const paged = query.page !== undefined || query.limit !== undefined;
  return paged ? pagingOf(query) : { page: 1, limit: Number.MAX_SAFE_INTEGER };
}

export function slicePage<Item>(items: readonly Item[], { page, limit }: Paging): Page<Item> {
  return { items: items.slice((page - 1) * limit, page * limit), total: items.length };
}

/** A page travels as a plain array, with the size of the whole list in a header. */
export function sendPage<Item>(reply: FastifyReply, { items, total }: Page<Item>): Item[] {
  reply.header('x-total-count', total);
  return items;
}
