export interface Answer {
  status: number;
  headers: Headers;
  /** Parsed if it is JSON, else the text. */
  body: any; // eslint-disable-line @typescript-eslint/no-explicit-any -- tests assert its shape
  bytes: Buffer;
}

type Extra = Record<string, string>;

/** Plain HTTP with a cookie jar. It shares no code with the SDK, so it pins the wire itself. */
export class Caller {
  cookie = '';
  readonly #apiUrl: string;
  readonly #headers: Extra;

  constructor(apiUrl: string, headers: Extra = {}) {
    this.#apiUrl = apiUrl;
    this.#headers = headers;
  }

  /** The same sign-in, sending these headers too: `owner.with({ origin: shopUrl })`. */
  with(headers: Extra): Caller {
    return Object.assign(new Caller(this.#apiUrl, { ...this.#headers, ...headers }), {
      cookie: this.cookie,
    });
  }

  get(path: string): Promise<Answer> {
    return this.send('GET', path);
  }

  post(path: string, body?: unknown): Promise<Answer> {
    return this.send('POST', path, body);
  }

  put(path: string, body?: unknown): Promise<Answer> {
    return this.send('PUT', path, body);
  }

  patch(path: string, body?: unknown): Promise<Answer> {
    return this.send('PATCH', path, body);
  }

  delete(path: string): Promise<Answer> {
    return this.send('DELETE', path);
  }

  /** Sends a multipart form with one `file`. */
  upload(
    path: string,
    name: string,
    content: string | Uint8Array,
    fields: Extra = {},
  ): Promise<Answer> {
    const form = new FormData();
    for (const [field, value] of Object.entries(fields)) form.set(field, value);
    form.set('file', new Blob([content]), name);
    return this.post(path, form);
  }

  /** A form is sent as one, a string as it is, and anything else as JSON. */
  async send(method: string, path: string, body?: unknown): Promise<Answer> {
    const isForm = body instanceof FormData;
    const response = await fetch(new URL(path, this.#apiUrl), {
      method,
      redirect: 'manual',
      body: isForm || typeof body === 'string' ? body : JSON.stringify(body),
      headers: {
        ...(body !== undefined && !isForm && { 'content-type': 'application/json' }),
        ...(this.cookie && { cookie: this.cookie }),
        ...this.#headers,
      },
    });
    const { status, headers } = response;
    this.#keepCookies(headers.getSetCookie());
    const bytes = Buffer.from(await response.arrayBuffer());
    const isJson = headers.get('content-type')?.startsWith('application/json');
    return { status, headers, bytes, body: isJson ? JSON.parse(String(bytes)) : String(bytes) };
  }

  #keepCookies(received: string[]): void {
    const pairs = [...this.cookie.split('; '), ...received.map((line) => line.split(';')[0] ?? '')];
    const byName = new Map(pairs.map((pair) => [pair.split('=')[0], pair]));
    this.cookie = [...byName.values()].filter((pair) => /=./.test(pair)).join('; ');
  }
}

/** The body of an answer that must be a success; otherwise the test fails with the server's words. */
export async function ok(pending: Promise<Answer>): Promise<Answer['body']> {
  const { status, body } = await pending;
  if (status >= 300) throw new Error(`Expected success, got ${status}: ${JSON.stringify(body)}`);
  return body;
}
