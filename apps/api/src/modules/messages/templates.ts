import { inLanguage } from '@pallu/messages/server';
import {
  ENGLISH,
  isLanguage,
  msg,
  type Phrase,
  say,
  t,
  together,
  type Words,
} from '@pallu/messages';
import { type ChatTopic, HOUR } from '@pallu/rules';
import type { Reader, Tx } from '../../platform/db';
import { shorten } from '../../platform/text';
import { unique } from '../../platform/collections';
import { sayStored } from '../../platform/stored-words';
import type { EventType } from './events';
import type { ChatContent, TemplateState } from './messenger';
import type { MessageWords } from './words';

export const SIGN_IN_CODE_MINUTES = 10;

/** WhatsApp approves a name with its body once in each language, so a new body needs a new name. */
interface Frame<Text> {
  name: string;
  topic?: ChatTopic;
  category: 'utility' | 'marketing';
  body: Text;
  example: Text;
  /** WhatsApp otherwise keeps trying a phone that is off for 30 days. */
  staleAfter?: number;
  buttons?: { verb: 'confirm' | 'cancel'; label: Text }[];
}
interface CodeFrame {
  name: string;
  topic?: undefined;
  category: 'authentication';
}

/** As WhatsApp is asked to approve it. */
export type Template = (Frame<string> | CodeFrame) & { language: string };

const [shop, details, link, stop] = ['{{shop}}', '{{details}}', '{{link}}', 'STOP'];
/** WhatsApp charges a template as marketing unless its fixed text names the order. */
const order = '{{order}}';
/** The longest that WhatsApp takes. */
const REMINDER_LIFE = 12 * HOUR;

function aboutOrder(topic: ChatTopic, opening: Phrase, example: Phrase): Frame<Words> {
  return {
    name: `pallu_order_${topic.replace(/[A-Z]/g, '_$&').toLowerCase()}`,
    topic,
    category: 'utility',
    body: together(
      [
        opening,
        details,
        msg("Your order's page: {link}", { link }),
        msg('Reply here with any question, or with {stop} to end these messages.', { stop }),
      ],
      '\n\n',
    ),
    example,
  };
}

const ASKED_FOR: Frame<Words> = {
  name: 'pallu_asked_for',
  topic: 'askedFor',
  category: 'marketing',
  body: together(
    [
      msg('Here is the news that you asked for from {shop}.', { shop }),
      details,
      msg('Have a look: {link}', { link }),
      msg('Reply with {stop} to end these messages.', { stop }),
    ],
    '\n\n',
  ),
  example: msg('You asked us to tell you: {piece} is back in the shop.', {
    piece: msg('Red Silk Saree'),
  }),
};

const BROADCAST: Frame<Words> = {
  name: 'pallu_broadcast',
  topic: 'broadcast',
  category: 'marketing',
  body: together(
    [
      msg('Here is some news from {shop}.', { shop }),
      details,
      msg('Have a look: {link}', { link }),
      msg('Reply with {stop} to end these messages.', { stop }),
    ],
    '\n\n',
  ),
  example: msg('New pieces have arrived: {name}.', { name: msg('Red Silk Saree') }),
};

const number = 1042;

const TO_PAY: Frame<Words> = {
  ...aboutOrder(
    'hold',
    msg('A payment reminder for your order {order} from {shop}.', { order, shop }),
    msg('Order {number} is booked for you.', { number }),
  ),
  staleAfter: REMINDER_LIFE,
};

/** The frames into which an event's one wording goes. */
const FRAMES: Partial<Record<EventType, Frame<Words> | CodeFrame>> = {
  'order-confirmed': aboutOrder(
    'confirmation',
    msg('A confirmation of your order {order} from {shop}.', { order, shop }),
    msg('Thank you! Order {number} is confirmed.', { number }),
  ),
  'cod-confirmation-wanted': {
    ...aboutOrder(
      'codCheck',
      msg('A question about your order {order} from {shop}.', { order, shop }),
      msg('Your order {number} needs your confirmation', { number }),
    ),
    staleAfter: REMINDER_LIFE,
    buttons: [
      { verb: 'confirm', label: msg('Confirm') },
      { verb: 'cancel', label: msg('Cancel') },
    ],
  },
  'hold-ending': TO_PAY,
  'live-bill': TO_PAY,
  'queue-turn': TO_PAY,
  'order-dispatched': aboutOrder(
    'dispatch',
    msg('A shipping update on your order {order} from {shop}.', { order, shop }),
    msg('Order {number} is on its way.', { number }),
  ),
  'order-delivered': aboutOrder(
    'delivery',
    msg('A delivery update on your order {order} from {shop}.', { order, shop }),
    msg('Order {number} has been delivered.', { number }),
  ),
  'refund-made': aboutOrder(
    'refund',
    msg('A refund notice for your order {order} from {shop}.', { order, shop }),
    msg('We have refunded {amount} for order {number}.', { amount: '₹500', number }),
  ),
  'piece-back': ASKED_FOR,
  'lot-opened': ASKED_FOR,
  broadcast: BROADCAST,
  'sign-in-code': { name: 'pallu_sign_in_code', category: 'authentication' },
};

function worded(frame: Frame<Words> | CodeFrame, language: string): Template {
  if (frame.category === 'authentication') return { ...frame, language };
  const body = say(frame.body);
  return {
    ...frame,
    language,
    // WhatsApp refuses a body that begins with a value, as a translation may.
    body: body.startsWith('{{') ? `${t('Hello,')}\n\n${body}` : body,
    example: say(frame.example),
    buttons: frame.buttons?.map(({ verb, label }) => ({ verb, label: say(label) })),
  };
}

/** English is always among them, to stand in for a language that WhatsApp has yet to approve. */
export function templatesFor(languages: string[]): Template[] {
  return unique([ENGLISH, ...languages]).flatMap((language) =>
    unique(Object.values(FRAMES)).map((frame) =>
      inLanguage(language, () => worded(frame, language)),
    ),
  );
}

/** An answer to what the shopper has just written needs none. */
export function templateFor(event: EventType): Frame<Words> | CodeFrame | undefined {
  return FRAMES[event];
}

/** With the rest of a body, this stays under WhatsApp's 1,024 characters. */
const LONGEST_DETAILS = 550;

function oneLine(text: string): string {
  const line = text.replaceAll('\n', '; ').replace(/\s+/g, ' ');
  const short = shorten(line, LONGEST_DETAILS);
  // Half of an amount would read as a smaller one.
  return short === line ? line : short.replace(/ \S*$/, ' …');
}

export function fillTemplate(
  template: Frame<Words> | CodeFrame | undefined,
  { paragraphs, action }: MessageWords,
  {
    shopName,
    orderNumber,
    messageId,
    language,
  }: { shopName: string; orderNumber?: number; messageId: string; language: string },
): ChatContent {
  const link = action?.url ?? '';
  if (!template || !('body' in template))
    return { kind: 'text', text: [...paragraphs, link].join('\n\n').trim() };
  return {
    kind: 'template',
    template: template.name,
    language,
    values: {
      shop: oneLine(shopName),
      details: oneLine(paragraphs.join(' ')),
      link,
      ...(template.category === 'utility' && { order: String(orderNumber ?? '') }),
    },
    payloads: (template.buttons ?? []).map(({ verb }) => `${verb}:${messageId}`),
  };
}

export function readButton(payload = ''): { confirms: boolean; messageId: string } | undefined {
  const [, verb, messageId] = /^(confirm|cancel):(\w+)$/.exec(payload) ?? [];
  return messageId ? { confirms: verb === 'confirm', messageId } : undefined;
}

function isOvercharged(name: string, category?: string): boolean {
  return (
    category === 'MARKETING' &&
    Object.values(FRAMES).some((frame) => frame.name === name && frame.category === 'utility')
  );
}

/** The English one is stored under its name alone. */
export async function listTemplateStates(db: Reader): Promise<TemplateState[]> {
  const rows = await db.selectFrom('whatsappTemplates').selectAll().execute();
  return rows.map(({ name: key, status, reason, category }) => {
    const [name = '', language = ENGLISH] = key.split(':');
    const warning = isOvercharged(name, category)
      ? t('WhatsApp charges this as marketing, at about seven times the price.')
      : '';
    return { name, language, status, reason: sayStored(reason) || warning };
  });
}

/** The language of the template to send: hers, or else English. Nothing if WhatsApp has approved neither. */
export async function approvedLanguage(
  db: Reader,
  event: EventType,
  locale = '',
): Promise<string | undefined> {
  const { name } = templateFor(event) ?? {};
  if (!name) return ENGLISH;
  const approved = (await listTemplateStates(db)).filter(
    (state) => state.name === name && state.status === 'APPROVED',
  );
  return [locale, ENGLISH].find((wanted) => approved.some(({ language }) => language === wanted));
}

/** True if a message about an order has only now come to be charged as marketing. */
export async function saveTemplateState(
  tx: Tx,
  { name, language, status, reason, category }: TemplateState,
): Promise<boolean> {
  if (!isLanguage(language) || !Object.values(FRAMES).some((frame) => frame.name === name))
    return false;
  const key = language === ENGLISH ? name : `${name}:${language}`;
  const before = await tx
    .insertInto('whatsappTemplates')
    .values({ name: key, status, reason, category: '' })
    .onConflict((row) => row.column('name').doUpdateSet({ status, reason }))
    .returning('category')
    .executeTakeFirstOrThrow();
  if (!category || category === before.category) return false;
  await tx.updateTable('whatsappTemplates').set({ category }).where('name', '=', key).execute();
  return isOvercharged(name, category);
}
