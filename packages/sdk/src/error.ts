import type { RefusalCode } from './generated/models';

/** The shop's own codes, and those of a call that got no answer, or one that was not the shop's. */
export type ErrorCode =
  RefusalCode | keyof typeof NO_ANSWER | 'http' | 'invalid_response' | 'invalid_signature';

interface Facts {
  status?: number;
  code: ErrorCode;
  requestId?: string;
  detail?: Record<string, unknown>;
  cause?: unknown;
}

/** Every failure of a call. Its `message` is fit to show to a person. */
export class PalluError extends Error {
  override readonly name = 'PalluError';
  /** The HTTP status, or 0 if no answer came. */
  readonly status: number;
  /** Such as `out_of_stock` or `invalid`. Without an answer: `network`, `timeout` or `aborted`. */
  readonly code: ErrorCode;
  /** Finds the call in the server's log. */
  readonly requestId: string | undefined;
  /** A message for each wrong field, by its path, such as `address.pincode`. */
  readonly fields: Record<string, string>;
  /** The whole body of the refusal, such as the new `quote` that comes with `total_changed`. */
  readonly detail: Record<string, unknown>;

  constructor(message: string, { status = 0, code, requestId, detail = {}, cause }: Facts) {
    super(message, { cause });
    this.status = status;
    this.code = code;
    this.requestId = requestId;
    this.fields = (detail.fields ?? {}) as Record<string, string>;
    this.detail = detail;
  }
}

export function isJson(response: Response): boolean {
  return response.headers.get('content-type')?.includes('application/json') ?? false;
}

export function errorAbout(
  response: Response,
  code: ErrorCode,
  message: string,
  detail?: Facts['detail'],
): PalluError {
  const requestId = response.headers.get('x-request-id') ?? undefined;
  return new PalluError(message, { status: response.status, code, requestId, detail });
}

/** The server's own refusal, or a description of whatever answered in its place. */
export async function refusalOf(response: Response): Promise<PalluError> {
  const body = (await response.json().catch(() => null)) as Record<string, unknown> | null;
  return typeof body?.message === 'string' && typeof body.code === 'string'
    ? errorAbout(response, body.code as RefusalCode, body.message, body)
    : errorAbout(response, 'http', `Error ${response.status}: ${response.statusText}`);
}

const NO_ANSWER = {
  aborted: 'The request was cancelled.',
  timeout: 'The shop took too long to answer. Please try again.',
  network: 'The shop could not be reached. Please check your connection.',
};

export function noAnswer(
  code: keyof typeof NO_ANSWER,
  cause?: unknown,
  word?: (code: string) => string,
): PalluError {
  return new PalluError(word?.(code) ?? NO_ANSWER[code], { code, cause });
}
