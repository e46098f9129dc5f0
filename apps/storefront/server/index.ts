import fastifyStatic from '@fastify/static';
import { currentLanguage } from '@pallu/messages';
import { createClient } from '@pallu/sdk';
import Fastify, { type FastifyInstance, type FastifyReply, type FastifyRequest } from 'fastify';
import { currencyIn } from '../src/data/display-currency';
import type { Origins } from '../src/data/first-data';
import { canonicalPath, languageFor, prefixed, splitPath } from '../src/data/language';
import { readBuild } from './build';
import { crawlerRoutes } from './crawlers';
import { forwardingRoutes } from './forwarding';
import { cacheControl, SAFETY_HEADERS } from './headers';
import { movedTo } from './old-links';
import { Pages } from './pages';
import { readClosedPage } from './public-files';

export { keepPublicFiles } from './public-files';

interface StorefrontOptions extends Origins {
  host: string;
  port: number;
  distDir: string;
  publicDir?: string;
  /** The bounds on connections, bodies and answers that all of the shop's servers have. */
  addLimits: (app: FastifyInstance) => void;
  /** Given by an API in this process, to save a request for each page. */
  edition?: () => Promise<string>;
}

/** Serves the storefront's build, and renders its pages. */
export async function startStorefront({
  host,
  port,
  distDir,
  publicDir,
  addLimits,
  edition,
  ...origins
}: StorefrontOptions): Promise<{ close(): Promise<void> }> {
  const build = await readBuild(distDir);
  const api = createClient({ apiUrl: origins.apiUrl, language: currentLanguage });
  const pages = new Pages(api, build, origins, edition);

  async function sendPage(request: FastifyRequest, reply: FastifyReply): Promise<FastifyReply> {
    const currency = currencyIn(request.headers.cookie);
    const asked = new URL(origins.shopUrl + request.url);
    const { status, html, gzipped, policy, languages, isApiDown } = await pages.get(
      asked,
      currency,
    );
    const closed = isApiDown && publicDir && (await readClosedPage(publicDir));
    if (closed) return reply.code(503).type('text/html; charset=utf-8').send(closed);
    const { named, path } = splitPath(asked.pathname);
    const place = await movedTo(
      api,
      new URL(origins.shopUrl + path + asked.search),
      status === 200,
    );
    if (place) return reply.redirect(place.startsWith('/') ? prefixed(named, place) : place, 301);
    if (languages) {
      const language = languageFor(languages.offered, named, request.headers.cookie);
      if (language !== (named ?? languages.own))
        return reply.redirect(canonicalPath(languages.offered, language, path) + asked.search, 302);
    }
    reply.code(status).type('text/html; charset=utf-8').headers({
      'content-security-policy': policy,
      vary: 'accept-encoding, cookie',
    });
    if (!/\bgzip\b/.test(request.headers['accept-encoding'] ?? '')) return reply.send(html);
    return reply.header('content-encoding', 'gzip').send(await gzipped);
  }

  const app = Fastify({ forceCloseConnections: true });
  addLimits(app);
  app.addHook('onSend', (request, reply, _payload, done) => {
    reply
      .headers(SAFETY_HEADERS)
      .header('cache-control', cacheControl(request.url, reply.statusCode));
    done();
  });
  await app.register(fastifyStatic, {
    root: distDir,
    // Each file gets a route of its own, so every other URL is a page's.
    wildcard: false,
    index: false,
    preCompressed: true,
    globIgnore: ['index.html', '**/*.{br,gz}'],
  });
  await app.register(forwardingRoutes, origins);
  crawlerRoutes(app, api, origins.shopUrl);
  app.get('/config.json', () => origins);
  app.get('/assets/*', (_request, reply) => reply.code(404).send());
  app.get('/*', sendPage);

  await app.listen({ host, port });
  return { close: () => app.close() };
}
