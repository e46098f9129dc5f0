import { ENGLISH, STAFF_LANGUAGES } from '@pallu/messages';
import { ALERT_PERMISSIONS, may } from '@pallu/rules';
import {
  audienceOf,
  orderOf,
  priorityOf,
  sendPushJob,
  staffsWords,
  type Audience,
} from '../../modules/messages';
import { listDevices, listStaff } from '../../modules/people/accounts';
import { fromJson } from '../../platform/db';
import { enqueue } from '../../platform/jobs';
import { shorten } from '../../platform/text';
import { writeMail, writeMessage, type Notification } from './notification';
import { sellerEmail } from './seller-email';

const LONGEST_PUSH = 300;

type News = Omit<Notification, 'words'>;

function inHerLanguage(news: News, language: string): Notification {
  return { ...news, words: staffsWords(news.event, language, news.shop.config) };
}

/** The shop's own mailbox is read by its owner. */
async function mailStaff(news: News): Promise<boolean> {
  const staff = await listStaff(news.tx);
  const owners = staff.filter(({ role }) => role === 'superadmin');
  const aboutId = 'staffId' in news.event && news.event.staffId;
  const readers =
    news.hearer === 'owner'
      ? staff.filter((user) => owners.includes(user) || user.id === aboutId)
      : [{ email: await sellerEmail(news.tx), locale: owners[0]?.locale ?? ENGLISH }];
  let allTold = true;
  for (const { email, locale } of readers)
    if (email) allTold = (await writeMail(inHerLanguage(news, locale), email)) && allTold;
  return allTold;
}

export async function pushTo(
  notification: Notification,
  deviceId: string,
  inFull: boolean,
): Promise<boolean> {
  const { shop, tx, event, words } = notification;
  const messageId = await writeMessage(notification, { channel: 'push', recipient: deviceId });
  if (!messageId) return false;
  const path = words.action?.url.slice(shop.config.adminUrl.length) ?? '/admin/alerts';
  const push = {
    title: words.brief ?? words.subject,
    body: inFull ? shorten(words.paragraphs.join('\n'), LONGEST_PUSH) : '',
    path,
    tag: messageId,
  };
  await enqueue(tx, sendPushJob, { messageId, push }, { priority: priorityOf(event.type) });
  return true;
}

async function pushToStaff(news: News): Promise<boolean> {
  const { tx, event, hearer } = news;
  const { alert = 'problems' } = audienceOf(event.type);
  const permission = hearer === 'owner' ? 'team' : ALERT_PERMISSIONS[alert];
  let allTold = true;
  for (const { id, role, locale, alerts } of await listDevices(tx)) {
    if (!may(role, permission) || !fromJson(alerts).includes(alert)) continue;
    // Only a title is free of names and money.
    allTold = (await pushTo(inHerLanguage(news, locale), id, may(role, 'orders'))) && allTold;
  }
  return allTold;
}

/** False if someone has had too many messages to be told. */
export async function tellStaff(
  news: News,
  channels: NonNullable<Audience['staff']>,
): Promise<boolean> {
  const { shop, tx, event } = news;
  const order = orderOf(event);
  if (order && channels.includes('screen')) {
    const briefIn = (language: string): string =>
      staffsWords(event, language, shop.config).brief ?? '';
    const texts = Object.fromEntries(STAFF_LANGUAGES.map((each) => [each, briefIn(each)]));
    const text = briefIn(ENGLISH);
    tx.afterCommit(() => shop.realtime.tellStaff('orderWaits', { _id: order.id, text, texts }));
  }
  const mailed = !shop.mailer || !channels.includes('mail') || (await mailStaff(news));
  const pushed = !channels.includes('push') || (await pushToStaff(news));
  return mailed && pushed;
}
