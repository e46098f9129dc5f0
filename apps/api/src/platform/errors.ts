/** A refusal whose message is fit to show to a person. `detail` joins the response's body. */
export class ShopError extends Error {
  readonly status: number;
  readonly code: string;
  readonly detail: Record<string, unknown>;

  constructor(status: number, code: string, message: string, detail: Record<string, unknown> = {}) {
    super(message);
    this.name = 'ShopError';
    this.status = status;
    this.code = code;
    this.detail = detail;
  }
}

export function invalid(field: string, message: string): ShopError {
  return new ShopError(400, 'invalid', message, { fields: { [field]: message } });
}

export function notFound(message: string): ShopError {
  return new ShopError(404, 'not_found', message);
}

export function conflict(code: string, message: string, detail?: ShopError['detail']): ShopError {
  return new ShopError(409, code, message, detail);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** An outside service answered with an HTTP status that is no success. */
export class ServiceFailure extends Error {
  override name = 'ServiceFailure';
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

/** Whether an HTTP status says that a service is down or busy, whatever it was asked. */
export function isOutageStatus(status: number): boolean {
  return status === 429 || status >= 500;
}
