import { msg, type Phrase } from '@pallu/messages';
import { oneOf } from '../../../components/use-list-params';
import { ORDER_STATES, PAYMENT_STATES } from '../../../data/order-words';
import type { OrderFilter } from '../../../data/orders';

function wordsOf<Key extends string>(labels: Record<Key, [Phrase, string]>): Record<Key, Phrase> {
  return Object.fromEntries(
    Object.entries<[Phrase, string]>(labels).map(([key, [words]]) => [key, words]),
  ) as Record<Key, Phrase>;
}

export const VIEWS = { '': msg('All'), attention: msg('Needs you'), ...wordsOf(ORDER_STATES) };
export const PAYMENTS = { '': msg('Any'), ...wordsOf(PAYMENT_STATES) };
export const CHANNELS = {
  '': msg('Any'),
  web: msg('The shop'),
  chat: msg('Chat'),
  counter: msg('Counter'),
};

export const NO_FILTERS = { q: '', view: '', from: '', to: '', payment: '', channel: '' };
export type Chosen = typeof NO_FILTERS;

export function toOrderFilter({ q, from, to, payment, channel, ...filters }: Chosen): OrderFilter {
  const view = oneOf(VIEWS, filters.view);
  return {
    q: q || undefined,
    from: from || undefined,
    to: to || undefined,
    paymentStatus: oneOf(PAYMENTS, payment) || undefined,
    channel: oneOf(CHANNELS, channel) || undefined,
    ...(view === 'attention' ? { attention: true } : { status: view || undefined }),
  };
}
