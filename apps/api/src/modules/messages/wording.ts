import { ENGLISH } from '@pallu/messages';
import { inLanguage } from '@pallu/messages/server';
import type { Reader } from '../../platform/db';
import type { OrderRecord } from '../orders';
import { localeFor, type Settings } from '../site/settings';
import { translationsOf } from '../site/translations';
import type { HeardBy } from './audiences';
import { contactOf, type EventOf, type ShopEvent } from './events';
import { reworded } from './rewording';
import { wordForShopper } from './shopper-words';
import { wordForStaff } from './staff-words';
import { forShopper, type MessageWords, type Urls } from './words';

// An event is worded only for those whom the table of audiences gives; the compiler sees that each has words.

/** The order with its pieces named as its shopper read them, for wording a message to her. */
export async function asSheReadIt(db: Reader, order: OrderRecord): Promise<OrderRecord> {
  if (!order.locale || order.locale === ENGLISH) return order;
  const names = await translationsOf(
    db,
    order.locale,
    order.lines.map(({ name }) => name),
  );
  return {
    ...order,
    lines: order.lines.map((line) => ({ ...line, name: names.get(line.name) ?? line.name })),
  };
}

/** In her language, and in the seller's own words where she has given some. */
export function shoppersWords(
  event: ShopEvent,
  settings: Settings,
  { shopUrl }: Urls,
): { words: MessageWords; locale: string } {
  const heard = event as EventOf<HeardBy<'shopper'>>;
  const locale =
    'order' in event ? event.order.locale : localeFor(settings, contactOf(event).locale);
  const words = forShopper(locale, () =>
    reworded(heard, wordForShopper(heard, shopUrl, locale), settings),
  );
  return { words, locale };
}

export function staffsWords(event: ShopEvent, language: string, { adminUrl }: Urls): MessageWords {
  return inLanguage(language, () =>
    wordForStaff(event as EventOf<HeardBy<'staff' | 'owner'>>, adminUrl),
  );
}
