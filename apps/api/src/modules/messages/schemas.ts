import { t } from '@pallu/messages';
import { CHAT_TOPICS, whatsappLink } from '@pallu/rules';
import { z } from 'zod';
import { toIsoTime } from '../../platform/clock';
import { fromJson } from '../../platform/db';
import { timeSchema } from '../../platform/http';
import { sayStored } from '../../platform/stored-words';
import { MESSAGE_CHANNELS, MESSAGE_STATUSES, type MessageRow, type ReplyRow } from './tables';
import { chatText, forShopper } from './words';

export const shopperMessageSchema = z
  .object({
    _id: z.string(),
    event: z.string().describe('What it tells of, such as `order-dispatched`'),
    channel: z.enum(MESSAGE_CHANNELS).describe('`tap` is sent by hand, from `whatsappUrl`'),
    status: z
      .enum(MESSAGE_STATUSES)
      .describe('`sending` has had no answer yet. `waiting` and `opened` are for `tap`'),
    reason: z.string().describe('Why it failed, was dropped, or was left for a tap'),
    to: z.string(),
    name: z.string(),
    orderId: z.string().nullable(),
    subject: z.string(),
    text: z.string().describe('Empty except for `tap`'),
    whatsappUrl: z
      .string()
      .nullable()
      .describe('Opens the chat with the text typed, if she has a phone'),
    createdAt: timeSchema,
  })
  .meta({ id: 'ShopperMessage' });
export type ShopperMessage = z.output<typeof shopperMessageSchema>;

export function presentMessage(row: MessageRow): ShopperMessage {
  const { event, channel, status, recipient, name, orderId, subject } = row;
  const isFailedMail = channel === 'mail' && status === 'failed';
  const why = sayStored(row.reason) || (status === 'dropped' ? t('Skipped.') : '');
  const reason = isFailedMail ? t('The mail server did not take it. See Failed mail.') : why;
  const words = channel === 'tap' && row.words && fromJson(row.words);
  const text = words ? forShopper(row.locale, () => chatText(words, name)) : '';
  return {
    ...{ _id: row.id, event, channel, status, reason, to: recipient, name, orderId, subject, text },
    whatsappUrl: text && recipient ? whatsappLink(recipient, text) : null,
    createdAt: toIsoTime(row.createdAt),
  };
}

export const shopperReplySchema = z
  .object({
    _id: z.string(),
    phone: z.string().describe('Empty if the shopper hides it behind a username'),
    name: z.string(),
    orderId: z.string().nullable(),
    text: z.string(),
    done: z.boolean(),
    createdAt: timeSchema,
  })
  .meta({ id: 'ShopperReply' });
export type ShopperReply = z.output<typeof shopperReplySchema>;

export function presentReply(row: ReplyRow): ShopperReply {
  const { id: _id, phone, name, orderId, text } = row;
  const createdAt = toIsoTime(row.createdAt);
  return { _id, phone, name, orderId, text, done: row.doneAt !== null, createdAt };
}

export const whatsAppStateSchema = z
  .object({
    configured: z.boolean().describe('Whether the server has the WHATSAPP_ variables'),
    webhookUrl: z.string(),
    verifyToken: z.string(),
    trouble: z.string().nullable(),
    sentToday: z.number().describe('Sign-in codes are counted apart'),
    codesToday: z.number(),
    templates: z.array(
      z.object({
        name: z.string(),
        language: z.string(),
        topic: z.enum(CHAT_TOPICS).nullable().describe('Null for the sign-in code'),
        status: z.string().describe("WhatsApp's word, such as `APPROVED`; or `MISSING`"),
        reason: z.string(),
      }),
    ),
  })
  .meta({ id: 'WhatsAppState' });
