import { MAX_PAGE_SIZE } from '@pallu/rules';
import { z } from 'zod';
import type { Shop } from '../../context';
import { cursorSchema, feedEventSchema, latestCursor, readFeed } from '../../modules/messages';
import { operation, pagingQuery, signedIn, type Api } from '../../platform/http';

export function eventFeedRoutes(app: Api, { db }: Shop): void {
  app.get(
    '/api/events',
    operation('events', 'listEvents', 'What has happened after a cursor, oldest first', {
      querystring: pagingQuery.pick({ limit: true }).extend({
        after: cursorSchema
          .optional()
          .describe('The id of the last event that you have dealt with'),
      }),
      response: { 200: z.array(feedEventSchema) },
    }),
    (request) => {
      const { after, limit = MAX_PAGE_SIZE } = request.query;
      return readFeed(db, signedIn(request).role, { after: after || undefined, limit });
    },
  );

  app.get(
    '/api/events/cursor',
    operation('events', 'getEventCursor', 'The cursor for all that happens from now on', {
      response: { 200: z.object({ cursor: z.string() }) },
    }),
    async () => ({ cursor: await latestCursor(db) }),
  );
}
