import { z } from 'zod';
import type { Shop } from '../../context';
import {
  daysSchema,
  listMovements,
  listPending,
  moneySchema,
  movementQuerySchema,
  movementSchema,
  pendingQuerySchema,
  pendingSchema,
  reportMoney,
} from '../../modules/books/money';
import { operation, sendPage, type Api } from '../../platform/http';

export function moneyRoutes(app: Api, { db, clock }: Shop): void {
  app.get(
    '/api/money',
    operation('reports', 'getMoney', 'Who owes what, and what came in by day and way of paying', {
      querystring: daysSchema,
      response: { 200: moneySchema },
    }),
    ({ query }) => reportMoney(db.background, query, clock.now()),
  );

  app.get(
    '/api/money/movements',
    operation('reports', 'listMoneyMovements', 'What came in and went out, the latest first', {
      querystring: movementQuerySchema,
      response: { 200: z.array(movementSchema) },
    }),
    async ({ query }, reply) =>
      sendPage(reply, await listMovements(db.background, query, clock.now())),
  );

  app.get(
    '/api/money/pending',
    operation('reports', 'listPendingMoney', 'What adds up to an amount owed, the oldest first', {
      querystring: pendingQuerySchema,
      response: { 200: z.array(pendingSchema) },
    }),
    async ({ query }, reply) =>
      sendPage(reply, await listPending(db.background, query, clock.now())),
  );
}
