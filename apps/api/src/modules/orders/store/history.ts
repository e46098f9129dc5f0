import { compiledOnce } from '../../../platform/db';

/** Oldest first, each with the name of whoever on the staff caused it. */
export const readHistory = compiledOnce((db, orderId: string) =>
  db
    .selectFrom('orderEvents')
    .leftJoin('users', 'users.id', 'orderEvents.actorId')
    .selectAll('orderEvents')
    .select('users.name as by')
    .where('orderId', '=', orderId)
    .orderBy('orderEvents.createdAt')
    .orderBy('orderEvents.id'),
);
