import { addFaults, type FaultControls } from '../faults';
import { createApp, listen, type RunningServer, type ServerOptions } from '../server';
import { createWebhooks, type WebhookControls } from '../webhooks';
import { errorBody, KEYS, type ChatMessage } from './account';
import { addApiRoutes, VERSION, type Account } from './api-routes';
import { createNews, newMessageId, type SayOptions } from './news';
import { addChatPages, type Chats } from './pages';
import type { Template } from './templates';

interface WhatsAppOptions extends ServerOptions {
  now?: () => number;
  /** With `false`, a new template waits for `review`. */
  approves?: boolean;
}

/** What a shopper does resolves once the shop has answered its webhook. */
export interface WhatsApp extends RunningServer, FaultControls, Chats {
  /** The shop's variables for using this server. */
  env: Record<string, string>;
  webhooks: WebhookControls;
  templates(): Template[];
  say(phone: string, text: string, options?: SayOptions): Promise<void>;
  /** Refuses the next message with an error code: at once, or by webhook after accepting it. */
  failNext(code: number, options?: { later?: boolean }): void;
  review(template: string, status: string, reason?: string): Promise<void>;
  recategorise(template: string, category: string): Promise<void>;
  /** `CONNECTED` at first. A `PENDING` one is not registered, and cannot send. */
  setNumberStatus(status: string): void;
  /** WhatsApp's own switch for a business's offers. */
  setOffers(phone: string, value: 'stop' | 'resume'): Promise<void>;
}

/** Speaks the Cloud API's messages, templates and webhooks, and shows each chat on a page. */
export async function startWhatsApp(options: WhatsAppOptions = {}): Promise<WhatsApp> {
  const { port, now = Date.now, approves = true } = options;
  const webhooks = createWebhooks();
  const news = createNews(webhooks, now);
  const account: Account = {
    now,
    news,
    approves,
    numberStatus: 'CONNECTED',
    messages: [],
    templates: [],
    failures: [],
  };
  const read = new Set<ChatMessage>();
  const heard = (): Promise<void> => webhooks.controls.settled();

  function say(phone: string, text: string, how: SayOptions = {}, payload?: string): Promise<void> {
    const message: ChatMessage = {
      id: newMessageId(),
      phone,
      from: 'shopper',
      text,
      buttons: [],
      at: now(),
    };
    account.messages.push(message);
    news.inbound(message, how, payload);
    return heard();
  }

  function inEnglish(name: string): Template {
    const template = account.templates.find((each) => each.name === name && each.language === 'en');
    if (!template) throw new Error(`There is no template ${name}.`);
    return template;
  }

  const chats: Chats = {
    say,
    messages: (phone) => account.messages.filter((message) => !phone || message.phone === phone),
    press(message, label) {
      const button = message.buttons.find((each) => each.label === label);
      if (!button) throw new Error(`That message has no ${label} button.`);
      return say(message.phone, label, { answers: message }, button.payload);
    },
    markRead(phone) {
      for (const message of chats.messages(phone)) {
        if (message.from === 'shop' && !read.has(message)) news.status(message, 'read');
        read.add(message);
      }
      return heard();
    },
  };

  const app = createApp();
  const faults = addFaults(app, VERSION, (message) =>
    errorBody(message === 'Too many requests' ? 130_429 : 131_016, message),
  );
  addApiRoutes(app, account);
  addChatPages(app, chats);
  const server = await listen(app, port);
  return {
    ...server,
    ...faults,
    ...chats,
    say,
    env: {
      WHATSAPP_API_URL: server.url + VERSION,
      WHATSAPP_TOKEN: KEYS.token,
      WHATSAPP_PHONE_ID: KEYS.phoneId,
      WHATSAPP_ACCOUNT_ID: KEYS.accountId,
      WHATSAPP_APP_SECRET: KEYS.appSecret,
    },
    webhooks: webhooks.controls,
    templates: () => account.templates,
    failNext: (code, { later = false } = {}) => void account.failures.push({ code, later }),
    review(name, status, reason = 'NONE') {
      Object.assign(inEnglish(name), { status, rejected_reason: reason });
      news.template(name, status, reason);
      return heard();
    },
    recategorise(name, category) {
      const template = inEnglish(name);
      const before = template.category;
      template.category = category;
      news.category(name, before, category);
      return heard();
    },
    setNumberStatus: (status) => void (account.numberStatus = status),
    setOffers(phone, value) {
      news.preference(phone, value);
      return heard();
    },
  };
}
