import { randomBytes } from 'node:crypto';
import { setImmediate as yieldToRequests } from 'node:timers/promises';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { inLanguage } from '@pallu/messages/server';
import { ENGLISH } from '@pallu/messages';
import type { DisplayCurrency } from '@pallu/rules';
import { type Client, PalluError } from '@pallu/sdk';
import { LRUCache } from 'lru-cache';
import type { Origins } from '../src/data/first-data';
import { languageFor, prefixed, splitPath } from '../src/data/language';
import { parseFilters } from '../src/data/listing-filters';
import { paths } from '../src/data/paths';
import { type Query, shopQuery } from '../src/data/queries';
import type { RouteFacts, Visit } from '../src/data/rendering';
import type { Build } from './build';
import { type Page, renderDocument } from './document';
import { contentSecurityPolicy } from './headers';
import { createReader, PATIENCE } from './reader';

const KEPT_CHARACTERS = 8_000_000;
const KEPT_ROUTES = 500;
/** Beyond this many different pages at once, the browser draws its own. */
const MOST_AT_ONCE = 64;
/** The only ones that a rendering is given, so that no other can make a kept page seem new. */
const PAGE_PARAMS = new Set(['q', 'variant', ...Object.keys(parseFilters(new URLSearchParams()))]);

const compress = promisify(gzip);

interface Rendering {
  status: 200 | 404;
  isApiDown?: boolean;
  /** The page's own, and the shop's. Absent if the API did not answer. */
  languages?: { own: string; offered: string[] };
  html: string;
  gzipped: Promise<Buffer>;
  /** With a nonce of its own. Whatever is put into a page makes a new rendering, and so cannot know it. */
  policy: string;
  /** Absent if the browser must ask for the data itself. */
  sources?: {
    queries: Query<unknown>[];
    /** As JSON. */
    answers: string;
    /** The API's, from just before it last gave those answers. */
    edition: string;
  };
}

interface Wanted {
  /** The language in its URL, which `path` is without. */
  named: string | undefined;
  path: string;
  url: string;
  route: RouteFacts;
  currency: DisplayCurrency;
}

function newNonce(): string {
  return randomBytes(16).toString('base64');
}

function isMissing(error: unknown): boolean {
  return error instanceof PalluError && (error.status === 404 || error.status === 400);
}

/** An API that is only slow or busy, or that this machine cannot find, may well answer a browser. */
function isDown(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  if (error instanceof PalluError)
    return [502, 503].includes(error.status) ? error.code !== 'busy' : isDown(error.cause);
  return ('code' in error && error.code === 'ECONNREFUSED') || isDown(error.cause);
}

/**
 * Renders pages, and keeps each for as long as the API answers as it did. Its edition is asked before
 * every response, so a sale shows at once, and so does whatever changes with the clock.
 */
export class Pages {
  readonly #api: Client;
  readonly #build: Build;
  readonly #origins: Origins;
  readonly #edition: () => Promise<string>;
  readonly #routes = new LRUCache<string, RouteFacts>({ max: KEPT_ROUTES });
  readonly #kept = new LRUCache<string, Rendering>({
    maxSize: KEPT_CHARACTERS,
    sizeCalculation: ({ html, sources }) => html.length + (sources?.answers.length ?? 0),
  });
  /** The shop's, as last heard. */
  #offered = [ENGLISH];
  readonly #running = new Map<string, Promise<Rendering>>();
  readonly #waiting = new Map<string, Promise<Rendering>>();

  constructor(
    api: Client,
    build: Build,
    origins: Origins,
    edition = (): Promise<string> => api.shop.edition({ signal: AbortSignal.timeout(PATIENCE) }),
  ) {
    this.#edition = edition;
    this.#api = api;
    this.#build = build;
    this.#origins = origins;
  }

  async get({ pathname, searchParams }: URL, currency: DisplayCurrency): Promise<Rendering> {
    const { named, path } = splitPath(pathname.replace(/(.)\/$/, '$1'));
    const route = this.#routes.get(path) ?? (await this.#build.renderer()).routeOf(path);
    this.#routes.set(path, route);
    // A personal page's query may hold a token, which must not be kept.
    const params = route.personal
      ? []
      : [...searchParams].filter(([name]) => PAGE_PARAMS.has(name));
    const url = `${pathname}?${new URLSearchParams(params).toString()}`;
    const key = `${currency.code} ${currency.rate} ${url}`;
    return this.#inTurn(key, { named, path, url, route, currency });
  }

  /** Visitors who wait together share one look at the API, but never one that began before they asked. */
  #inTurn(key: string, wanted: Wanted): Promise<Rendering> {
    const run = async (): Promise<Rendering> => {
      // Requests that arrived together have all asked by the event loop's next turn.
      await yieldToRequests();
      this.#waiting.delete(key);
      const running = this.#current(key, wanted).finally(() => this.#running.delete(key));
      this.#running.set(key, running);
      return running;
    };
    const waiting = this.#waiting.get(key) ?? this.#running.get(key)?.then(run, run) ?? run();
    this.#waiting.set(key, waiting);
    return waiting;
  }

  async #current(key: string, wanted: Wanted): Promise<Rendering> {
    // A rendering would name the shop, to the reseller's page and to its preview in a chat.
    if (wanted.path === paths.reseller) return this.#shell(wanted, false);
    let edition: string | undefined;
    try {
      edition = await this.#edition();
      const kept = this.#kept.get(key);
      if (kept?.sources?.edition === edition) return kept;
      if (!kept && this.#running.size > MOST_AT_ONCE) return this.#shell(wanted, false);

      let language = languageFor(this.#offered, wanted.named);
      let read = createReader(this.#api, language);
      if (kept?.sources && kept.languages?.own === language) {
        const answers = await Promise.all(kept.sources.queries.map(read)).catch(() => undefined);
        if (JSON.stringify(answers) === kept.sources.answers) {
          kept.sources.edition = edition;
          return kept;
        }
      }
      this.#offered = (await read(shopQuery)).languages;
      if (language !== languageFor(this.#offered, wanted.named)) {
        language = languageFor(this.#offered, wanted.named);
        read = createReader(this.#api, language);
      }
      const rendering = await this.#render(wanted, language, read, edition);
      if (rendering.status === 200) this.#kept.set(key, rendering);
      return rendering;
    } catch (error) {
      if (!(error instanceof PalluError)) console.error(`Could not render ${wanted.path}:`, error);
      const isApiDown = edition === undefined && isDown(error);
      return { ...this.#shell(wanted, isMissing(error)), isApiDown };
    }
  }

  #shell(wanted: Wanted, isGone: boolean): Rendering {
    const missing = isGone || !wanted.route.exists;
    return this.#write(wanted, { markup: '', facts: { missing }, answers: [] }, newNonce());
  }

  async #render(
    wanted: Wanted,
    language: string,
    read: Visit['read'],
    edition: string,
  ): Promise<Rendering> {
    const nonce = newNonce();
    const queries: Query<unknown>[] = [];
    const renderer = await this.#build.renderer();
    const rendered = await renderer.render({
      url: wanted.url,
      language,
      prefix: prefixed(wanted.named, '/'),
      currency: wanted.currency,
      origins: this.#origins,
      nonce,
      read(query) {
        queries.push(query);
        return read(query);
      },
    });
    const data = await Promise.all(queries.map(read));
    const answers: Page['answers'] = queries.map(({ key }, index) => [key, data[index]]);
    return {
      ...this.#write(wanted, { ...rendered, answers, language }, nonce),
      languages: { own: language, offered: this.#offered },
      sources: { queries, answers: JSON.stringify(data), edition },
    };
  }

  #write(
    wanted: Wanted,
    content: Pick<Page, 'markup' | 'facts' | 'answers' | 'language'>,
    nonce: string,
  ): Rendering {
    const html = inLanguage(content.language ?? wanted.named ?? ENGLISH, () =>
      renderDocument(this.#build, { ...wanted, ...content }, this.#origins, nonce),
    );
    const policy = contentSecurityPolicy(this.#origins, nonce);
    return { status: content.facts.missing ? 404 : 200, html, gzipped: compress(html), policy };
  }
}
