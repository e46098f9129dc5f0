import type { z } from 'zod';
import { newId, type Account, type PaymentLink } from './entities';
import { findById, GatewayError } from './errors';
import type { linkFilter, linkInput } from './inputs';

const SHORTEST_LIFE = 15 * 60;
export const SIX_MONTHS = 183 * 24 * 60 * 60;

export function createLink(
  account: Account,
  input: z.infer<typeof linkInput>,
  origin: string,
): PaymentLink {
  const now = account.now();
  const { reference_id, expire_by = now + SIX_MONTHS } = input;
  if (expire_by < now + SHORTEST_LIFE) {
    throw new GatewayError('expire_by: timestamp must be at least 15 minutes in future', {
      field: 'expire_by',
    });
  }
  if (expire_by > now + SIX_MONTHS) {
    throw new GatewayError('expire_by: cannot be more than 6 months in future', {
      field: 'expire_by',
    });
  }
  if (reference_id && listLinks(account, { reference_id }).length > 0) {
    throw new GatewayError(`payment link with given reference_id: ${reference_id} already exists`, {
      field: 'reference_id',
    });
  }
  const id = newId('plink');
  const link: PaymentLink = {
    ...input,
    id,
    status: 'created',
    short_url: `${origin}/pay/${id}`,
    amount_paid: 0,
    notes: input.notes ?? null,
    payments: null,
    created_at: now,
    expire_by,
    expired_at: 0,
    cancelled_at: 0,
  };
  account.records.links.push(link);
  return link;
}

/** Newest first. */
export function listLinks(
  { records }: Account,
  { reference_id, payment_id }: z.infer<typeof linkFilter>,
): PaymentLink[] {
  return records.links
    .filter((link) => !reference_id || link.reference_id === reference_id)
    .filter((link) => !payment_id || link.payments?.some((each) => each.payment_id === payment_id))
    .reverse();
}

export function cancelLink(account: Account, id: string): PaymentLink {
  const link = findById(account.records.links, id);
  if (link.status !== 'created') {
    throw new GatewayError(`cannot cancel a payment link that is ${link.status}`);
  }
  link.status = 'cancelled';
  link.cancelled_at = account.now();
  account.emit('payment_link.cancelled', { payment_link: link });
  return link;
}

export function expireLinks(account: Account): void {
  for (const link of account.records.links) {
    if (link.status !== 'created' || link.expire_by > account.now()) continue;
    link.status = 'expired';
    link.expired_at = link.expire_by;
    account.emit('payment_link.expired', { payment_link: link });
  }
}
