import { ENGLISH, msg } from '@pallu/messages';
import type { Shop } from '../../context';
import {
  findBroadcast,
  isInOutbox,
  moveRecipient,
  recipientsOf,
  stopBroadcast,
  type Addressee,
  type BroadcastRow,
  type News,
  type ShopEvent,
} from '../../modules/messages';
import { shopUrlIn } from '../../modules/orders';
import { findSubscriber, oneClickUrl, unsubscribeUrl } from '../../modules/people/newsletter';
import { localeFor, readSettings, type Settings } from '../../modules/site/settings';
import { translationsOf } from '../../modules/site/translations';
import { fromJson, type Reader } from '../../platform/db';
import type { JobOutcome } from '../../platform/jobs';
import { storeWords } from '../../platform/stored-words';
import { refusalOf, SUBJECT_GONE } from './broadcast-gate';
import { readNews } from './broadcast-subjects';
import { recordEvent } from './record-event';

const AT_A_TIME = 25;

export interface Broadcasting {
  broadcast: Pick<BroadcastRow, 'id' | 'channel' | 'notes' | 'campaign'>;
  news: News;
  settings: Settings;
}

/** What one person is told, in her language. */
export async function broadcastEvent(
  { config }: Shop,
  db: Reader,
  { broadcast: { id, channel, notes, campaign }, news, settings }: Broadcasting,
  { recipient, name, locale: wanted }: Addressee,
): Promise<ShopEvent> {
  const locale = localeFor(settings, wanted);
  const lines = fromJson(notes);
  const isMail = channel === 'mail';
  const token = isMail && (await findSubscriber(db, recipient))?.token;
  const translated = await translationsOf(db, locale, [news.name]);
  return {
    type: 'broadcast',
    to: { name, locale, ...(isMail ? { email: recipient } : { phone: recipient }) },
    broadcastId: id,
    news: { ...news, name: translated.get(news.name) ?? news.name },
    note: [locale, settings.languages[0] ?? ENGLISH].map((each) => lines[each]).find(Boolean) ?? '',
    tags: String(
      new URLSearchParams({ utm_source: isMail ? 'mail' : 'whatsapp', utm_campaign: campaign }),
    ),
    unsubscribe: token
      ? {
          url: unsubscribeUrl(shopUrlIn(config.shopUrl, locale), token),
          oneClickUrl: oneClickUrl(config.apiUrl, token),
        }
      : undefined,
  };
}

/** Puts the next few in the outbox. Each is marked in the transaction that writes her message. */
export function sendBroadcast(shop: Shop, id: string): Promise<JobOutcome> {
  return shop.db.transact(async (tx) => {
    await tx.lock('broadcasts');
    const broadcast = await findBroadcast(tx, id);
    const due = await recipientsOf(tx, id, 'waiting', AT_A_TIME);
    if (!broadcast || due.length === 0) return undefined;
    const news = await readNews(
      tx,
      { kind: broadcast.subjectKind, id: broadcast.subjectId },
      tx.now,
    );
    if (!news) {
      await stopBroadcast(tx, id, SUBJECT_GONE);
      return undefined;
    }
    const settings = await readSettings(tx);
    for (const person of due) {
      let refusal = await refusalOf(tx, broadcast, person.recipient, tx.now);
      // Without an account each would wait for the seller's tap, among her orders' messages.
      if (!refusal && (broadcast.channel === 'mail' || shop.messenger)) {
        const event = await broadcastEvent(shop, tx, { broadcast, news, settings }, person);
        await recordEvent(shop, tx, event, settings);
      }
      if (!refusal && !(await isInOutbox(tx, person)))
        refusal = msg('Sending was turned off, or they had got five broadcasts that day.');
      await moveRecipient(
        tx,
        person,
        'waiting',
        refusal ? { state: 'unsent', reason: storeWords(refusal) } : { state: 'queued' },
      );
    }
    return { runAgainAt: tx.now };
  });
}
