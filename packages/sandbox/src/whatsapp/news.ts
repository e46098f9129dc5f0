import { createHash, createHmac, randomUUID } from 'node:crypto';
import type { Webhooks } from '../webhooks';
import { KEYS, type ChatMessage } from './account';

export function newMessageId(): string {
  return `wamid.${randomUUID()}`;
}

function userIdOf(phone: string): string {
  return `IN.${createHash('sha256').update(phone).digest('hex').slice(0, 20)}`;
}

export interface SayOptions {
  /** The message that it is a reply to. */
  answers?: ChatMessage;
  /** As for someone with a username: the webhook has only a user id. */
  hidePhone?: boolean;
}

export interface News {
  /** A webhook's `event` is the status, or else `message`, `template` or `preference`. */
  status: (message: ChatMessage, status: string, errorCode?: number) => void;
  inbound: (message: ChatMessage, options: SayOptions, payload?: string) => void;
  template: (name: string, event: string, reason: string) => void;
  category: (name: string, before: string, after: string) => void;
  preference: (phone: string, value: 'stop' | 'resume') => void;
}

export function createNews(webhooks: Webhooks, now: () => number): News {
  const timestamp = (): string => String(Math.floor(now() / 1000));
  const metadata = { phone_number_id: KEYS.phoneId };

  function raise(event: string, field: string, value: object): void {
    const entry = [{ id: KEYS.accountId, changes: [{ field, value }] }];
    const body = JSON.stringify({ object: 'whatsapp_business_account', entry });
    const signature = `sha256=${createHmac('sha256', KEYS.appSecret).update(body).digest('hex')}`;
    const headers = { 'content-type': 'application/json', 'x-hub-signature-256': signature };
    webhooks.raise({ event, body, headers, answers: [] });
  }

  return {
    status({ id, phone, reference }, status, code) {
      const news = {
        ...{ id, status, timestamp: timestamp(), biz_opaque_callback_data: reference },
        ...{ recipient_id: phone.slice(1), recipient_user_id: userIdOf(phone) },
        errors: code === undefined ? undefined : [{ code, title: 'Message undeliverable' }],
      };
      raise(status, 'messages', { metadata, statuses: [news] });
    },

    inbound({ id, phone, text }, { answers, hidePhone }, payload) {
      const [from, from_user_id] = [hidePhone ? undefined : phone.slice(1), userIdOf(phone)];
      const content = payload
        ? { type: 'button', button: { payload, text } }
        : { type: 'text', text: { body: text } };
      const context = answers && { id: answers.id };
      raise('message', 'messages', {
        metadata,
        contacts: [{ wa_id: from, user_id: from_user_id, profile: { name: 'Demo shopper' } }],
        messages: [{ id, from, from_user_id, timestamp: timestamp(), context, ...content }],
      });
    },

    template(message_template_name, event, reason) {
      const value = { event, message_template_name, message_template_language: 'en', reason };
      raise('template', 'message_template_status_update', value);
    },

    category(message_template_name, previous_category, new_category) {
      const template = { message_template_name, message_template_language: 'en' };
      raise('template', 'template_category_update', {
        ...template,
        previous_category,
        new_category,
      });
    },

    preference(phone, value) {
      const wish = { wa_id: phone.slice(1), category: 'marketing_messages', value };
      const user_preferences = [{ ...wish, timestamp: timestamp() }];
      raise('preference', 'user_preferences', { metadata, user_preferences });
    },
  };
}
