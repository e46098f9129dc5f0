import { KEYS, newId, type Account, type Payment, type PaymentLink } from './entities';
import { GatewayError } from './errors';
import { callbackParameters } from './signatures';

export interface PayOptions {
  /** Lets money arrive on a link that has expired or been cancelled, as a slow bank's can. */
  late?: boolean;
  /** To pay something other than what was asked for. In paise. */
  amount?: number;
  currency?: string;
}

export interface Paid {
  payment: Payment;
  /** Where the shopper's browser is sent, signed; absent if the link has no callback. */
  callbackUrl?: string;
}

/** A demo figure: 2%, and 18% tax on that. */
const FEE_RATE = 0.0236;

function attempt(
  account: Account,
  link: PaymentLink,
  status: Payment['status'],
  { late = false, amount = link.amount, currency = link.currency }: PayOptions = {},
): Payment {
  if (link.status === 'paid' || (link.status !== 'created' && !late)) {
    throw new GatewayError(`This payment link is ${link.status}.`);
  }
  link.order_id ??= newId('order');
  const payment: Payment = {
    id: newId('pay'),
    entity: 'payment',
    status,
    amount,
    amount_refunded: 0,
    fee: status === 'captured' ? Math.round(amount * FEE_RATE) : null,
    currency,
    method: 'upi',
    order_id: link.order_id,
    notes: link.notes ?? [],
    created_at: account.now(),
  };
  account.records.payments.push(payment);
  return payment;
}

function signedCallback(link: PaymentLink, paymentId: string): string | undefined {
  if (!link.callback_url) return undefined;
  const url = new URL(link.callback_url);
  const callback = { linkId: link.id, referenceId: link.reference_id, paymentId };
  for (const [name, value] of Object.entries(callbackParameters(KEYS.secret, callback))) {
    url.searchParams.set(name, value);
  }
  return url.href;
}

export function payLink(account: Account, link: PaymentLink, options?: PayOptions): Paid {
  const payment = attempt(account, link, 'captured', options);
  const { id, amount, currency, method, order_id } = payment;
  link.status = 'paid';
  link.amount_paid = amount;
  link.currency = currency;
  link.payments = [{ payment_id: id, amount, method, status: 'captured' }];

  const order = {
    id: order_id,
    entity: 'order',
    status: 'paid',
    amount,
    amount_paid: amount,
    currency,
  };
  account.emit('payment.authorized', { payment: { ...payment, status: 'authorized' } });
  account.emit('payment.captured', { payment });
  account.emit('payment_link.paid', { payment_link: link, order, payment });
  return { payment, callbackUrl: signedCallback(link, id) };
}

/** The link stays open, so the shopper can try again. */
export function failPayment(account: Account, link: PaymentLink): Payment {
  const payment = attempt(account, link, 'failed');
  account.emit('payment.failed', { payment });
  return payment;
}
