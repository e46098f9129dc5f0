import { t } from '@pallu/messages';
import { formatDate, formatDateTime } from '@pallu/rules';
import { toIsoTime } from '../../../platform/clock';
import type { MessageWords } from '../words';

/** What a broadcast says of its subject. `path` is on the storefront. */
export type News = { name: string; path: string } & (
  | { kind: 'lot'; /** If it has yet to open. */ opensAt?: number }
  | { kind: 'live' | 'collection' }
  | { kind: 'offer'; percent: number; lastDay: string }
);

export interface BroadcastFacts {
  broadcastId: string;
  news: News;
  note: string;
  /** The link's query, by which its orders are known. */
  tags: string;
  unsubscribe?: { url: string; oneClickUrl: string };
}

function sentenceOf(news: News): string {
  const { name } = news;
  switch (news.kind) {
    case 'lot':
      return news.opensAt
        ? t('New pieces are coming: {name} opens on {date}.', {
            name,
            date: formatDateTime(toIsoTime(news.opensAt)),
          })
        : t('New pieces have arrived: {name}.', { name });
    case 'live':
      return t('Join our live, and book your pieces here: {name}.', { name });
    case 'collection':
      return t('Have a look at our collection: {name}.', { name });
    case 'offer':
      return t('{name}: {percent}% off selected pieces, until {date}.', {
        name,
        percent: news.percent,
        date: formatDate(news.lastDay),
      });
  }
}

export function wordBroadcast(
  { news, note, tags, unsubscribe }: BroadcastFacts,
  shopUrl: string,
): MessageWords {
  return {
    subject: news.name,
    paragraphs: [sentenceOf(news), note].filter(Boolean),
    action: { label: t('See the pieces'), url: `${shopUrl}${news.path}?${tags}` },
    unsubscribe: unsubscribe && { label: t('Unsubscribe'), ...unsubscribe },
  };
}
