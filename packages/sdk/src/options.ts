/** For each attempt at an upload or a download. */
export const FILE_TIMEOUT = 600_000;

export interface ClientOptions {
  /** The API's origin, such as `https://api.example.com`. */
  apiUrl: string;
  /** Milliseconds to wait for each attempt. 30,000 by default. */
  timeout?: number;
  /** Further attempts at a call that is safe to repeat. 2 by default. */
  retries?: number;
  /** Outside a browser: a sign-in kept from an earlier client's `cookie`. */
  cookie?: string;
  /** Outside a browser: an API key, in place of signing in. */
  apiKey?: string;
  /** For a page on another website, which may send no cookie: every call is a guest's. */
  anonymous?: boolean;
  /** Such as `ta`: the language of messages, and of what the seller has translated. English by default. */
  language?: string | (() => string);
  /** Words a call that got no answer, by its code: `network`, `timeout` or `aborted`. */
  wordFailure?: (code: string) => string;
  /** Only for a page on the shop's `ADMIN_URL`: sends each POST so that it needs no CORS preflight. */
  plainPosts?: boolean;
  /** Replaces the global `fetch`. */
  fetch?: typeof fetch;
}

export interface CallOptions {
  /** Aborting rejects the call with the code `aborted`. */
  signal?: AbortSignal;
  /** Milliseconds to wait for each attempt. */
  timeout?: number;
}

export interface KeyedOptions extends CallOptions {
  /** Calls with one key act once. One is made for you; give your own to span reloads or taps. */
  idempotencyKey?: string;
}

export interface UploadOptions extends CallOptions {
  /** In a browser: told the fraction sent so far, from 0 to 1. */
  onProgress?: (fraction: number) => void;
}

/** A random key for `KeyedOptions`. */
export function newIdempotencyKey(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) =>
    part.toString(16).padStart(8, '0'),
  ).join('');
}

export function keyed(options: KeyedOptions = {}): KeyedOptions {
  return { ...options, idempotencyKey: options.idempotencyKey ?? newIdempotencyKey() };
}
