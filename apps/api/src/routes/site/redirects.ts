import { msg, t } from '@pallu/messages';
import { HOUR, MAX_URL_LENGTH } from '@pallu/rules';
import { z } from 'zod';
import type { Shop } from '../../context';
import {
  forgetMissedLink,
  listMissedLinks,
  listRedirects,
  lockRedirects,
  missedLinkSchema,
  noteMissedLink,
  readTarget,
  redirectSchema,
  refuseLoop,
  setRedirect,
  sourceOf,
  tidyRedirect,
} from '../../modules/site/redirects';
import { editOf, mergeEdit } from '../../platform/edits';
import { notFound } from '../../platform/errors';
import {
  messageSchema,
  internal,
  operation,
  pagingOf,
  pagingQuery,
  requiredText,
  sendPage,
  slicePage,
  text,
  type Api,
} from '../../platform/http';
import { followOldLink, leadsNowhere } from '../../workflows/site/follow-old-link';

/** High, since the storefront's server reports for all of its visitors. */
const MISSES = { name: 'missed-link', max: 2000, window: HOUR };

const link = requiredText(MAX_URL_LENGTH);
const writtenSchema = z.object({ from: link, to: link });

export function redirectRoutes(app: Api, shop: Shop): void {
  const { db, config, limiter } = shop;

  app.post(
    '/api/old-links',
    operation(
      'public',
      'followOldLink',
      'Where a path that has no page leads. If nowhere, the seller is told',
      {
        body: z.object({ path: link.describe('With its query') }),
        response: {
          200: z.object({ to: z.string().nullable().describe('A path, or a URL on another site') }),
        },
      },
    ),
    async ({ body: { path }, network }) => {
      const to = (await followOldLink(shop, path)) ?? null;
      if (!to && !(await limiter.tryCount(MISSES, network)))
        await db.transact((tx) => noteMissedLink(tx, path));
      return { to };
    },
  );

  app.get(
    '/api/redirects',
    operation('site', 'listRedirects', "The seller's redirects", {
      querystring: pagingQuery.extend({ q: text(200).default('') }),
      response: { 200: z.array(redirectSchema) },
    }),
    async ({ query }, reply) => sendPage(reply, await listRedirects(db, query.q, pagingOf(query))),
  );

  app.put(
    '/api/redirects',
    operation('site', 'saveRedirect', 'Adds or changes the redirect of a path that has no page', {
      body: editOf(writtenSchema),
      response: { 200: redirectSchema },
    }),
    ({ body }) =>
      db.transact(async (tx) => {
        const sent = tidyRedirect(body, config.shopUrl);
        await lockRedirects(tx);
        const saved = { from: sent.from, to: (await readTarget(tx, sent.from)) ?? '' };
        const redirect = {
          ...mergeEdit(writtenSchema, { ...body, ...sent }, saved),
          from: sent.from,
        };
        if (!redirect.to)
          throw notFound(msg('This redirect has been deleted, so nothing was saved.'));
        await refuseLoop(tx, redirect);
        await setRedirect(tx, redirect.from, redirect.to);
        return redirect;
      }),
  );

  app.delete(
    '/api/redirects',
    operation('site', 'deleteRedirect', 'Removes a redirect', {
      querystring: z.object({ from: link }),
      response: { 200: messageSchema },
    }),
    async ({ query }) => {
      await db.transact((tx) => setRedirect(tx, sourceOf(query.from), null));
      return { message: t('Redirect removed') };
    },
  );

  app.get(
    '/api/missed-links',
    internal(
      'site',
      'listMissedLinks',
      'Paths that visitors asked for and that still lead nowhere, the commonest first',
      {
        querystring: pagingQuery,
        response: { 200: z.array(missedLinkSchema) },
      },
    ),
    async ({ query }, reply) => {
      const missed = [];
      for (const each of await listMissedLinks(db))
        if (await leadsNowhere(shop, each.path)) missed.push(each);
      return sendPage(reply, slicePage(missed, pagingOf(query)));
    },
  );

  app.delete(
    '/api/missed-links',
    internal('site', 'forgetMissedLink', 'Takes a path off the list', {
      querystring: z.object({ path: link }),
      response: { 200: messageSchema },
    }),
    async ({ query }) => {
      await db.transact((tx) => forgetMissedLink(tx, query.path));
      return { message: t('Link removed') };
    },
  );
}
