import { createHmac } from 'node:crypto';
import type { Config } from '../config';
import { GatewayRefusal, type Gateway } from '../modules/payments';
import { ServiceFailure } from '../platform/errors';
import { toE164 } from '../platform/phones';
import { sameSecret } from '../platform/ids';
import { parseJson } from '../platform/json';
import {
  errorSchema,
  LINK_NOTE,
  linkListSchema,
  linkSchema,
  newLinkSchema,
  refundListSchema,
  refundStateSchema,
  toEvent,
} from './razorpay-wire';

const TIMEOUT = 8000;

function isSigned(message: string | Buffer, key: string, signature = ''): boolean {
  return sameSecret(signature, createHmac('sha256', key).update(message).digest('hex'));
}

/** Plain HTTP: Razorpay's own package has no timeout and drops the refund's idempotency key. */
export function razorpayGateway(
  { apiUrl, keyId, keySecret, webhookSecret }: NonNullable<Config['razorpay']>,
  timeout = TIMEOUT,
): Gateway {
  const authorization = `Basic ${Buffer.from(`${keyId}:${keySecret}`).toString('base64')}`;

  async function call(
    path: string,
    body?: object,
    headers: Record<string, string> = {},
  ): Promise<unknown> {
    const response = await fetch(`${apiUrl}/v1${path}`, {
      method: body ? 'POST' : 'GET',
      headers: { authorization, 'content-type': 'application/json', ...headers },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(timeout),
    });
    const answer = parseJson(await response.text());
    if (response.ok) return answer;
    const reason = errorSchema.safeParse(answer).data?.error.description;
    if (response.status === 400 && reason) throw new GatewayRefusal(reason);
    throw new ServiceFailure(
      response.status,
      `Razorpay answered ${response.status}: ${reason ?? response.statusText}`,
    );
  }

  async function gatewayIdOf(reference: string): Promise<string | undefined> {
    const listed = linkListSchema.parse(await call(`/payment_links?reference_id=${reference}`));
    // Another link taken for this one would be cancelled, or would pay for the wrong order.
    return listed.payment_links.find(({ reference_id }) => reference_id === reference)?.id;
  }

  return {
    async createLink({ reference, amount, description, expiresAt, returnUrl, customer }) {
      const link = {
        reference_id: reference,
        amount,
        currency: 'INR',
        accept_partial: false,
        description,
        expire_by: Math.floor(expiresAt / 1000),
        callback_url: returnUrl,
        callback_method: 'get',
        notify: { sms: false, email: false },
        reminder_enable: false,
        notes: { [LINK_NOTE]: reference },
      };
      const { name, email, phone } = customer;
      const named = {
        ...link,
        customer: { name, email: email || undefined, contact: toE164(phone) },
      };
      const answer = await call('/payment_links', named).catch((error: unknown) => {
        // It refuses some real names and numbers by rules that it does not publish, and needs neither.
        if (error instanceof GatewayRefusal) return call('/payment_links', link);
        throw error;
      });
      return newLinkSchema.parse(answer);
    },

    async findLink({ id, gatewayId }) {
      const found = gatewayId ?? (await gatewayIdOf(id));
      return found ? linkSchema.parse(await call(`/payment_links/${found}`)) : undefined;
    },

    async cancelLink(gatewayId) {
      await call(`/payment_links/${gatewayId}/cancel`, {});
    },

    async refund({ reference, paymentId, amount }) {
      const key = { 'x-refund-idempotency': reference };
      return refundStateSchema.parse(
        await call(`/payments/${paymentId}/refund`, { amount, receipt: reference }, key),
      );
    },

    async listRefunds(paymentId) {
      return refundListSchema.parse(await call(`/payments/${paymentId}/refunds?count=100`)).items;
    },

    async findRefund(gatewayId) {
      return refundStateSchema.parse(await call(`/refunds/${gatewayId}`));
    },

    readReturn(query) {
      const reference = query.razorpay_payment_link_reference_id;
      const signed = [
        query.razorpay_payment_link_id,
        reference,
        query.razorpay_payment_link_status,
        query.razorpay_payment_id,
      ];
      return isSigned(signed.join('|'), keySecret, query.razorpay_signature)
        ? reference
        : undefined;
    },

    readWebhook(body, signature) {
      return isSigned(body, webhookSecret, signature)
        ? toEvent(parseJson(String(body)))
        : undefined;
    },
  };
}
