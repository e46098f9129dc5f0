import { msg } from '@pallu/messages';
import { HOUR } from '@pallu/rules';
import { toJson, type Tx } from '../../platform/db';
import { toE164 } from '../../platform/phones';
import { storeWords } from '../../platform/stored-words';
import { askedNowOf, isUnsent, parcelsGone, parcelsThatAre, type OrderRecord } from '../orders';
import { readSettings } from '../site/settings';
import { BILL_EVENTS } from './audiences';
import type { EventType, ShopEvent } from './events';
import type { MessageRow } from './tables';
import { asSheReadIt, shoppersWords } from './wording';
import type { MessageWords, Urls } from './words';

/** How long before a hold ends its reminder may be written. */
export const LONGEST_WARNING = 3 * HOUR;

/** Messages that say how an order stands, and for how long each is worth sending. */
const WORTH_SENDING = {
  'order-confirmed': (order) =>
    ['processing', 'packed'].includes(order.status) && parcelsGone(order).length === 0,
  'cod-confirmation-wanted': (order) =>
    order.status === 'pending' && order.awaits === 'confirmation',
  'hold-ending': (order, writtenAt) =>
    order.status === 'pending' &&
    order.paymentStatus !== 'submitted' &&
    (order.holdUntil ?? 0) <= writtenAt + LONGEST_WARNING,
  'live-bill': (order) => isUnsent(order) && askedNowOf(order) > 0,
  'queue-turn': isUnsent,
  'order-dispatched': (order) => parcelsThatAre(order, 'in-transit').length > 0,
  'order-delivered': (order) => order.status === 'delivered',
} satisfies Partial<Record<EventType, (order: OrderRecord, writtenAt: number) => boolean>>;

function saysHowItStands(event: EventType): event is keyof typeof WORTH_SENDING {
  return event in WORTH_SENDING;
}

function changesFor(
  { event, createdAt, recipient, status }: MessageRow,
  order: OrderRecord,
  isRepeated: boolean,
  word: (event: ShopEvent) => MessageWords,
): Partial<MessageRow> {
  const phone = toE164(order.phone) ?? '';
  const stale = {
    status: 'dropped',
    reason: storeWords(msg('Not sent: the order has changed.')),
  } as const;
  // Consent was the earlier number's, so only what the seller sends by hand follows a correction.
  if (phone !== recipient && status !== 'waiting') return stale;
  if (!phone && !BILL_EVENTS.includes(event)) return stale;
  if (event === 'payment-unfinished' && order.confirmedAt !== null) return stale;
  if (!saysHowItStands(event)) return { recipient: phone };
  if (isRepeated || !WORTH_SENDING[event](order, createdAt)) return stale;
  const words = word({ type: event, order });
  return { recipient: phone, name: order.name, subject: words.subject, words: toJson(words) };
}

/** Rewords an order's unsent chat messages for how it stands now, and drops those that it has passed. */
export async function refreshMessages(tx: Tx, order: OrderRecord, urls: Urls): Promise<void> {
  const unsent = await tx
    .selectFrom('messages')
    .selectAll()
    .where('orderId', '=', order.id)
    .where('channel', 'in', ['whatsapp', 'tap'])
    .where('status', 'in', ['queued', 'waiting'])
    .orderBy('id')
    .execute();
  if (unsent.length === 0) return;
  const settings = await readSettings(tx);
  const hers = await asSheReadIt(tx, order);
  for (const [index, message] of unsent.entries()) {
    const alike = BILL_EVENTS.includes(message.event) ? BILL_EVENTS : [message.event];
    const isRepeated = unsent.slice(index + 1).some(({ event }) => alike.includes(event));
    const changes = changesFor(
      message,
      hers,
      isRepeated,
      (event) => shoppersWords(event, settings, urls).words,
    );
    const isSame = Object.entries(changes).every(
      ([field, value]) => message[field as keyof MessageRow] === value,
    );
    if (isSame) continue;
    await tx
      .updateTable('messages')
      .set(changes)
      .where('id', '=', message.id)
      .where('status', '=', message.status)
      .execute();
  }
}
