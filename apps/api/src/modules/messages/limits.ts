import { DAY, HOUR } from '@pallu/rules';
import type { Tx } from '../../platform/db';
import { sha256 } from '../../platform/ids';
import { audienceOf, type Recipient, type Priority } from './audiences';
import { orderOf, type ShopEvent } from './events';
import type { Channel } from './tables';

/** The most that one recipient gets on one channel. Each is counted apart, so none can use up another. */
const LIMITS: Record<Priority | 'staff' | 'summary', { max: number; window: number }> = {
  code: { max: 10, window: HOUR },
  order: { max: 10, window: DAY },
  marketing: { max: 5, window: DAY },
  staff: { max: 20, window: HOUR },
  summary: { max: 1, window: HOUR },
};

/**
 * The most that one network's or account's unpaid orders cause in a day, to whomever. It is enough for a
 * crowd behind one IP, and ends soon for one who orders and cancels.
 */
const CAUSED: Partial<Record<Channel, { unpaid: number; cancelled: number }>> = {
  mail: { unpaid: 120, cancelled: 20 },
  whatsapp: { unpaid: 60, cancelled: 10 },
};

interface Allowance {
  key: string;
  max: number;
  window: number;
}

/** One name for all the spellings that reach one mailbox. */
export function mailboxOf(email: string): string {
  const [, local = '', domain = ''] = /^([^+@]*).*@(.*)$/.exec(email.toLowerCase()) ?? [];
  return /^(gmail|googlemail)\.com$/.test(domain)
    ? `${local.replaceAll('.', '')}@gmail.com`
    : `${local}@${domain}`;
}

const WRITTEN_BY_ANYONE = ['ticket-opened', 'shopper-replied', 'someone-wrote', 'button-pressed'];
const LIMITED_AT_SOURCE = ['email-reclaimed', 'sign-in-code', 'ticket-answered'];

/** What a stranger cannot cause at will is never held back, so that a flood does not silence it. */
function isVouchedFor(event: ShopEvent, hearer: Recipient): boolean {
  const order = orderOf(event);
  if (WRITTEN_BY_ANYONE.includes(event.type)) return false;
  const isSellers = order?.channel === 'chat' && order.ipHash === null;
  if (order) return order.paid > 0 || isSellers || order.parcels.length > 0;
  if (hearer !== 'shopper') return true;
  if (event.type !== 'password-reset-asked') return LIMITED_AT_SOURCE.includes(event.type);
  // Its route limits each spelling, and a mailbox has only one plain one.
  return event.proven || event.to.email === mailboxOf(event.to.email ?? '');
}

function limitOf(event: ShopEvent, hearer: Recipient): keyof typeof LIMITS | undefined {
  if (event.type === 'too-much-to-tell') return 'summary';
  if (isVouchedFor(event, hearer)) return undefined;
  return hearer === 'shopper' ? audienceOf(event.type).priority : 'staff';
}

export function allowanceFor(
  event: ShopEvent,
  { hearer, channel, recipient }: { hearer: Recipient; channel: Channel; recipient: string },
): Allowance | undefined {
  const limit = limitOf(event, hearer);
  if (!limit) return undefined;
  const who = channel === 'mail' ? mailboxOf(recipient) : recipient;
  const about = orderOf(event) && !WRITTEN_BY_ANYONE.includes(event.type) ? 'order' : event.type;
  return { ...LIMITS[limit], key: sha256(`${limit} ${about} ${channel} ${who}`).slice(0, 32) };
}

/** It takes no lock, so transactions that run together may each get the last place. */
export async function isSpent(tx: Tx, { key, max, window }: Allowance): Promise<boolean> {
  const { count } = await tx
    .selectFrom('messages')
    .select((eb) => eb.fn.countAll<number>().as('count'))
    .where('allowance', '=', key)
    .where('createdAt', '>', tx.now - window)
    .executeTakeFirstOrThrow();
  return count >= max;
}

/** For a message that has an allowance: who has caused it, by an order or by joining a waiting list. */
export function causeOf(
  event: ShopEvent,
  { hearer, channel }: { hearer: Recipient; channel: Channel },
): string | undefined {
  if (hearer !== 'shopper' || !CAUSED[channel]) return undefined;
  // Counted apart, so that those who are told of a piece still hear of their orders for it.
  if ('askedFrom' in event && event.askedFrom) return `waiting:${event.askedFrom}`;
  if (!('order' in event)) return undefined;
  if (event.byStaff || WRITTEN_BY_ANYONE.includes(event.type)) return undefined;
  return [event.order.ipHash, event.order.userId].find(Boolean) ?? undefined;
}

export async function hasCausedEnough(tx: Tx, cause: string, channel: Channel): Promise<boolean> {
  const { unpaid = Infinity, cancelled = Infinity } = CAUSED[channel] ?? {};
  const caused = await tx
    .selectFrom('messages')
    .leftJoin('orders', 'orders.id', 'messages.orderId')
    .select('orders.status')
    .where('messages.cause', '=', cause)
    .where('messages.createdAt', '>', tx.now - DAY)
    .where('messages.channel', '=', channel)
    .where((eb) => eb('orders.paid', '=', 0).or('messages.orderId', 'is', null))
    .execute();
  const calledOff = caused.filter(({ status }) => status === 'cancelled');
  return caused.length >= unpaid || calledOff.length >= cancelled;
}
