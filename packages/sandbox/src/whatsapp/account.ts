export const KEYS = {
  token: 'sandbox-token',
  phoneId: '100000000000001',
  accountId: '200000000000002',
  appSecret: 'sandbox-app-secret',
};

/** A Graph API error. Like the real ones, nearly all have the status 400. */
export class GraphError extends Error {
  readonly code: number;
  /** A template's refusal has its reason only here. */
  readonly forUser?: string;

  constructor(code: number, message: string, forUser?: string) {
    super(message);
    this.code = code;
    this.forUser = forUser;
  }

  get status(): number {
    return { 190: 401, 132_001: 404, 131_016: 503 }[this.code] ?? 400;
  }
}

export function errorBody(code: number, details: string, error_user_msg?: string): object {
  const message = `(#${code}) ${details}`;
  return {
    error: { code, message, type: 'OAuthException', error_data: { details }, error_user_msg },
  };
}

export interface ChatMessage {
  id: string;
  phone: string;
  from: 'shop' | 'shopper';
  text: string;
  template?: string;
  buttons: { label: string; payload: string }[];
  /** The shop's own id for it, which its statuses carry. */
  reference?: string;
  at: number;
}
