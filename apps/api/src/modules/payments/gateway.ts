/** In paise. */
export const MIN_GATEWAY_AMOUNT = 100;

/** The gateway understood and said no, so nothing happened. After any other error, it may have. */
export class GatewayRefusal extends Error {
  override name = 'GatewayRefusal';
}

export interface GatewayPayment {
  id: string;
  amount: number;
  currency: string;
  /** What the gateway kept, with the tax on it. Only a webhook tells. */
  fee?: number;
}

export interface GatewayLink {
  id: string;
  amount: number | undefined;
  currency: string;
  paid: boolean;
  payable: boolean;
  payments: GatewayPayment[];
}

export interface GatewayRefund {
  id: string;
  /** Our own id for it; absent if it was made in the gateway's dashboard. */
  reference: string | undefined;
  paymentId: string;
  amount: number;
  status: 'pending' | 'processed' | 'failed';
}

type RefundState = Pick<GatewayRefund, 'id' | 'status'>;

export type GatewayEvent =
  | { kind: 'payment'; linkReference: string; payment: GatewayPayment }
  | { kind: 'refund'; refund: GatewayRefund }
  | { kind: 'other' };

interface LinkRequest {
  reference: string;
  amount: number;
  description: string;
  expiresAt: number;
  returnUrl: string;
  customer: { name: string; email: string; phone: string };
}

export interface Gateway {
  createLink(request: LinkRequest): Promise<{ id: string; url: string }>;
  /** By our own id if the gateway's never reached us. */
  findLink(link: { id: string; gatewayId: string | null }): Promise<GatewayLink | undefined>;
  cancelLink(gatewayId: string): Promise<void>;
  /** Asking again with the same reference refunds once. */
  refund(request: { reference: string; paymentId: string; amount: number }): Promise<RefundState>;
  /** All that the gateway has for a payment, whoever asked for them. */
  listRefunds(paymentId: string): Promise<GatewayRefund[]>;
  findRefund(gatewayId: string): Promise<RefundState>;
  /** Our id of the link that a returning browser has paid, if the URL is truly signed. */
  readReturn(query: Record<string, string | undefined>): string | undefined;
  /** Nothing, unless the signature is right. */
  readWebhook(body: Buffer, signature: string): GatewayEvent | undefined;
}
