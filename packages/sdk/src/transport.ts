import ky, { HTTPError, TimeoutError, type RetryOptions } from 'ky';
import type { InputOf, Method, OperationAt, PathFor, ReplyOf } from './contract';
import { errorAbout, isJson, noAnswer, PalluError, refusalOf } from './error';
import { FILE_TIMEOUT, type ClientOptions, type KeyedOptions } from './options';
import type { Page } from './pages';

interface TransportOptions extends KeyedOptions {
  /** Repeating it does no harm. Reads, and calls with a key, are so already. */
  repeatable?: boolean;
  /** Sends no cookie. */
  anonymous?: boolean;
  fetch?: typeof fetch;
}

interface Call extends TransportOptions {
  path?: Record<string, string | number>;
  query?: Record<string, string | number | boolean | undefined>;
  body?: unknown;
}

type CallTo<Verb extends Method, Path extends PathFor<Verb>> = InputOf<OperationAt<Verb, Path>> &
  TransportOptions;
type ItemOf<List> = List extends (infer Item)[] ? Item : never;

function retryPolicy(method: Method, limit: number): RetryOptions {
  return {
    limit,
    methods: [method],
    jitter: true,
    shouldRetry({ error }) {
      if (!(error instanceof HTTPError)) return true;
      // A 502 in JSON is the shop's own considered answer; any other comes from a proxy.
      const { status } = error.response;
      return [408, 503, 504].includes(status) || (status === 502 && !isJson(error.response));
    },
  };
}

/** ky's timeout and retries end at the headers, but a weak connection also stalls or drops in the body. */
function untilComplete(send: typeof fetch): typeof fetch {
  return async (input, init) => {
    const response = await send(input, init);
    await response.clone().arrayBuffer();
    return response;
  };
}

/** The one way that calls are made. Its types hold every wrapper to openapi.json. */
export class Transport {
  /** Stays empty in a browser, which hides the cookie and sends it by itself. */
  cookie: string;
  readonly #options: ClientOptions;

  constructor(options: ClientOptions) {
    this.#options = options;
    this.cookie = options.cookie ?? '';
  }

  url(template: string, { path = {}, query = {} }: Pick<Call, 'path' | 'query'> = {}): string {
    const filled = template.replace(/\{(\w+)\}/g, (_, name: string) =>
      encodeURIComponent(path[name] ?? ''),
    );
    const given = Object.entries(query).filter(([, value]) => value !== undefined);
    const search = new URLSearchParams(
      given.map(([name, value]) => [name, String(value)]),
    ).toString();
    return this.#options.apiUrl.replace(/\/$/, '') + filled + (search && `?${search}`);
  }

  json<Verb extends Method, Path extends PathFor<Verb>>(
    method: Verb,
    template: Path,
    call: CallTo<Verb, Path>,
  ): Promise<ReplyOf<OperationAt<Verb, Path>>> {
    return this.#send(method, template, call as Call, readJson) as Promise<
      ReplyOf<OperationAt<Verb, Path>>
    >;
  }

  page<Path extends PathFor<'get'>>(
    template: Path,
    call: CallTo<'get', Path>,
  ): Promise<Page<ItemOf<ReplyOf<OperationAt<'get', Path>>>>> {
    return this.#send('get', template, call as Call, async (response) => {
      const items = (await readJson(response)) as never[];
      return { items, total: Number(response.headers.get('x-total-count') ?? items.length) };
    });
  }

  file<Verb extends Method, Path extends PathFor<Verb>>(
    method: Verb,
    template: Path,
    call: CallTo<Verb, Path>,
  ): Promise<File> {
    const patient = { ...(call as Call), timeout: call.timeout ?? FILE_TIMEOUT };
    return this.#send(method, template, patient, async (response) => {
      const [, name = 'download'] =
        /filename="(.+)"/.exec(response.headers.get('content-disposition') ?? '') ?? [];
      const content = await response.blob();
      return new File([content], name, { type: content.type });
    });
  }

  async #send<Result>(
    method: Method,
    template: string,
    call: Call,
    read: (response: Response) => Promise<Result>,
  ): Promise<Result> {
    const { timeout = 30_000, retries = 2, language = 'en', wordFailure, apiKey } = this.#options;
    const { body, signal, idempotencyKey } = call;
    const anonymous = this.#options.anonymous === true || call.anonymous;
    const repeatable = call.repeatable ?? (method === 'get' || idempotencyKey !== undefined);
    const isPlain = this.#options.plainPosts && method === 'post' && !(body instanceof FormData);
    try {
      const response = await ky(this.url(template, call), {
        method,
        signal,
        ...(body instanceof FormData ? { body } : { json: body }),
        credentials: anonymous ? 'omit' : 'include',
        headers: {
          cookie: (!anonymous && this.cookie) || undefined,
          authorization: apiKey && !anonymous ? `Bearer ${apiKey}` : undefined,
          'accept-language': typeof language === 'string' ? language : language(),
          ...(isPlain
            ? {
                'content-type': `text/plain; as=json${idempotencyKey ? `; key=${idempotencyKey}` : ''}`,
              }
            : { 'idempotency-key': idempotencyKey }),
        },
        timeout: call.timeout ?? timeout,
        retry: retryPolicy(method, repeatable ? retries : 0),
        fetch: untilComplete(this.#options.fetch ?? call.fetch ?? fetch),
      });
      const cookie = response.headers.get('set-cookie')?.split(';')[0];
      if (cookie) this.cookie = cookie.endsWith('=') ? '' : cookie;
      return await read(response);
    } catch (error) {
      if (error instanceof PalluError) throw error;
      if (error instanceof HTTPError) throw await refusalOf(error.response);
      throw noAnswer(
        signal?.aborted ? 'aborted' : error instanceof TimeoutError ? 'timeout' : 'network',
        error,
        wordFailure,
      );
    }
  }
}

function readJson(response: Response): Promise<unknown> {
  if (!isJson(response))
    throw errorAbout(response, 'invalid_response', 'Invalid content type from server');
  return response.json();
}

/** A group of related calls. */
export class Resource {
  protected readonly http: Transport;

  constructor(http: Transport) {
    this.http = http;
  }
}
