import { may } from '@pallu/rules';
import type { FastifyRequest } from 'fastify';
import type { Order } from '../../modules/orders';
import { tagOrders } from '../../modules/people/customers';
import type { Reader } from '../../platform/db';

/** Adds what is known of each order's customer, if the caller may see customers. */
export async function withTags<Shown extends Order>(
  db: Reader,
  { visitor }: Pick<FastifyRequest, 'visitor'>,
  orders: Shown[],
): Promise<Shown[]> {
  if (!may(visitor?.role, 'customers')) return orders;
  const tags = await tagOrders(db, orders);
  return orders.map((order) => ({ ...order, tags: tags.get(order._id) ?? [] }));
}
