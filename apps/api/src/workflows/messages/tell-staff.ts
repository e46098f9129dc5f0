import { ALERT_PERMISSIONS, may } from '@pallu/rules';
import {
  audienceOf,
  orderOf,
  priorityOf,
  sendPushJob,
  type Audience,
} from '../../modules/messages';
import { listDevices, listStaff } from '../../modules/people/accounts';
import { fromJson } from '../../platform/db';
import { enqueue } from '../../platform/jobs';
import { shorten } from '../../platform/text';
import { writeMail, writeMessage, type Notification } from './notification';
import { sellerEmail } from './seller-email';

const LONGEST_PUSH = 300;

async function mailStaff(notification: Notification): Promise<boolean> {
  const { tx, hearer } = notification;
  const emails =
    hearer === 'owner'
      ? (await listStaff(tx)).flatMap(({ role, email }) => (role === 'superadmin' ? email : []))
      : [await sellerEmail(tx)];
  let allTold = true;
  for (const to of emails.filter(Boolean)) allTold = (await writeMail(notification, to)) && allTold;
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

async function pushToStaff(notification: Notification): Promise<boolean> {
  const { tx, event, hearer } = notification;
  const { alert = 'problems' } = audienceOf(event.type);
  const permission = hearer === 'owner' ? 'team' : ALERT_PERMISSIONS[alert];
  let allTold = true;
  for (const { id, role, alerts } of await listDevices(tx)) {
    if (!may(role, permission) || !fromJson(alerts).includes(alert)) continue;
    // Only a title is free of names and money.
    allTold = (await pushTo(notification, id, may(role, 'orders'))) && allTold;
  }
  return allTold;
}

/** False if someone has had too many messages to be told. */
export async function tellStaff(
  notification: Notification,
  channels: NonNullable<Audience['staff']>,
): Promise<boolean> {
  const { shop, tx, event, words } = notification;
  const order = orderOf(event);
  if (order && channels.includes('screen')) {
    const text = words.brief ?? words.subject;
    tx.afterCommit(() => shop.realtime.tellStaff('orderWaits', { _id: order.id, text }));
  }
  const mailed = !shop.mailer || !channels.includes('mail') || (await mailStaff(notification));
  const pushed = !channels.includes('push') || (await pushToStaff(notification));
  return mailed && pushed;
}
