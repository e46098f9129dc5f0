import { t } from '@pallu/messages';
import { HOUR } from '@pallu/rules';
import { z } from 'zod';
import type { Shop } from '../../context';
import {
  forgetMissedSearch,
  listMissedSearches,
  missedSearchSchema,
  noteMissedSearch,
} from '../../modules/catalogue/search';
import {
  messageSchema,
  internal,
  operation,
  pagingOf,
  pagingQuery,
  requiredText,
  sendPage,
  slicePage,
  type Api,
} from '../../platform/http';

const REPORTS = { name: 'missed-search', max: 60, window: HOUR };

export function missedSearchRoutes(app: Api, { db, limiter, shelf, search }: Shop): void {
  const findsNothing = (words: string): boolean =>
    !search.find(words).some(({ status }) => status === 'live');

  app.post(
    '/api/missed-searches',
    operation(
      'public',
      'reportMissedSearch',
      'Tells the seller of a search, if no product matches it',
      {
        body: z.object({ q: requiredText(100) }),
        response: { 200: messageSchema },
      },
    ),
    async (request) => {
      const { q } = request.body;
      await shelf.refresh();
      if (findsNothing(q) && !(await limiter.tryCount(REPORTS, request.network)))
        await db.transact((tx) => noteMissedSearch(tx, q));
      return { message: t('Noted') };
    },
  );

  app.get(
    '/api/missed-searches',
    internal(
      'catalogue',
      'listMissedSearches',
      'What shoppers searched for and still would not find, the commonest first',
      {
        querystring: pagingQuery,
        response: { 200: z.array(missedSearchSchema) },
      },
    ),
    async ({ query }, reply) => {
      await shelf.refresh();
      const missed = (await listMissedSearches(db)).filter(({ words }) => findsNothing(words));
      return sendPage(reply, slicePage(missed, pagingOf(query)));
    },
  );

  app.delete(
    '/api/missed-searches/:words',
    internal('catalogue', 'forgetMissedSearch', 'Takes a search off the list', {
      params: z.object({ words: z.string().max(300) }),
      response: { 200: messageSchema },
    }),
    async ({ params }) => {
      await db.transact((tx) => forgetMissedSearch(tx, params.words));
      return { message: t('Search removed') };
    },
  );
}
