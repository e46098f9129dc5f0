import { msg } from '@pallu/messages';
import {
  asSheReadIt,
  audienceOf,
  consentNeededFor,
  consentOf,
  contactOf,
  priorityOf,
  sendWhatsAppJob,
  shoppersWords,
  STOPPED,
  templateFor,
  type Audience,
} from '../../modules/messages';
import type { Settings } from '../../modules/site/settings';
import { toJson } from '../../platform/db';
import { enqueue } from '../../platform/jobs';
import { toE164 } from '../../platform/phones';
import { storeWords } from '../../platform/stored-words';
import { writeMail, writeMessage, type Notification } from './notification';

async function writeChat(
  notification: Notification & { settings: Settings },
  recipient: string,
  { fallbackEmail, byHand }: { fallbackEmail: string; byHand: boolean },
): Promise<void> {
  const { shop, tx, event, settings } = notification;
  const topic = templateFor(event.type)?.topic;
  if (topic && !settings.messages[topic] && !audienceOf(event.type).isBill) return;
  const purpose = consentNeededFor(event.type);
  const consent = purpose ? (await consentOf(tx, recipient))[purpose] : 'granted';
  const code = event.type === 'sign-in-code' ? event.code : undefined;
  const words = code ? null : toJson(notification.words);
  const message = { recipient, words, name: contactOf(event).name };

  if (consent === 'stopped') {
    await writeMessage(notification, {
      ...message,
      channel: 'whatsapp',
      status: 'dropped',
      reason: STOPPED,
    });
  } else if (shop.messenger && consent === 'granted' && !byHand) {
    const messageId = await writeMessage(notification, {
      ...message,
      channel: 'whatsapp',
      fallbackEmail,
    });
    if (messageId)
      await enqueue(tx, sendWhatsAppJob, { messageId, code }, { priority: priorityOf(event.type) });
  } else if (purpose) {
    const reason =
      shop.messenger && !byHand
        ? storeWords(msg('The shopper has not asked for automatic messages.'))
        : '';
    await writeMessage(notification, { ...message, channel: 'tap', status: 'waiting', reason });
  }
}

/** Gives whether it was mailed. */
export async function tellShopper(
  news: Pick<Notification, 'shop' | 'tx' | 'event'> & { settings: Settings },
  channels: NonNullable<Audience['shopper']>,
): Promise<boolean> {
  const { event, tx } = news;
  const heard = 'order' in event ? { ...event, order: await asSheReadIt(tx, event.order) } : event;
  const words = shoppersWords(heard, news.settings, news.shop.config);
  const notification = { ...news, ...words, hearer: 'shopper' as const };
  const { email, phone } = contactOf(notification.event);
  const isForMail = channels.includes('mail');
  const mailed =
    isForMail && !!notification.shop.mailer && !!email && (await writeMail(notification, email));
  const recipient = channels.some((channel) => channel !== 'mail') && toE164(phone);
  if (recipient || audienceOf(event.type).isBill) {
    const fallbackEmail = isForMail ? '' : email;
    const byHand = channels.includes('tap') || !recipient;
    await writeChat(notification, recipient || '', { fallbackEmail, byHand });
  }
  return mailed;
}
