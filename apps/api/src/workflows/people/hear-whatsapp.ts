import { msg } from '@pallu/messages';
import type { Shop } from '../../context';
import {
  clearTrouble,
  findChatMessage,
  findMessage,
  MessengerFailure,
  moveMessage,
  obeyPhone,
  saveTemplateState,
  type MessageRow,
  type MessengerNews,
  type Receipt,
} from '../../modules/messages';
import type { Tx } from '../../platform/db';
import { fallBack } from '../messages/deliver-whatsapp';
import { syncTemplatesSoon } from '../messages/whatsapp-account';
import { hearShopper } from './hear-shopper';

/** A message never moves backwards. Word that it arrived outranks a failure, and takes it out of the tap queue. */
const MOVES_FROM: Record<Exclude<Receipt['status'], 'failed'>, MessageRow['status'][]> = {
  sent: ['sending', 'sent'],
  delivered: ['sending', 'sent', 'failed', 'waiting'],
  read: ['sending', 'sent', 'failed', 'waiting', 'delivered'],
};

async function takeReceipt(shop: Shop, tx: Tx, receipt: Receipt): Promise<void> {
  const { providerId, providerUserId, reference, status } = receipt;
  const message = await (reference
    ? findMessage(tx, reference)
    : findChatMessage(tx, { providerId }));
  if (message?.channel !== 'whatsapp' && message?.channel !== 'tap') return;
  const { id, orderId } = message;
  if (status === 'failed') {
    await moveMessage(tx, id, ['sending', 'waiting'], { providerId });
    const failure =
      receipt.failure ?? new MessengerFailure('refused', msg('WhatsApp gave no reason.'));
    return fallBack(shop, tx, message, failure);
  }
  // It was given up for lack of an answer, and has gone after all.
  const wasUnanswered = message.providerId === null && message.sentAt !== null;
  const from = [...MOVES_FROM[status], ...(wasUnanswered ? ['waiting' as const] : [])];
  const sentAt = message.sentAt ?? tx.now;
  const facts = {
    channel: 'whatsapp',
    status,
    reason: '',
    providerId,
    providerUserId,
    sentAt,
  } as const;
  if (!(await moveMessage(tx, id, from, facts))) return;
  if (status !== 'sent') await clearTrouble(tx);
  if (orderId) tx.afterCommit(() => shop.realtime.tellStaff('orderChanged', { _id: orderId }));
}

/** Any piece of news may come twice, and in any order. */
export async function hearWhatsApp(shop: Shop, news: MessengerNews): Promise<void> {
  if (news.kind === 'inbound') return hearShopper(shop, news);
  await shop.db.transact(async (tx) => {
    if (news.kind === 'receipt') return takeReceipt(shop, tx, news);
    if (news.kind === 'template') {
      await saveTemplateState(tx, news);
      return;
    }
    if (news.kind === 'recategorised') return syncTemplatesSoon(tx);
    const marketing = news.wantsMarketing ? 'granted' : 'stopped';
    await obeyPhone(tx, news.phone, { marketing }, news.at);
  });
}
