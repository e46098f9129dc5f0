import {
  currentLanguage,
  isLanguage,
  msg,
  type Phrase,
  placeholdersOf,
  say,
  t,
} from '@pallu/messages';
import { z } from 'zod';
import { invalid } from '../../platform/errors';
import { detailsOf, formatPaise } from '../orders';
import type { Settings } from '../site/settings';
import type { HeardBy } from './audiences';
import type { EventOf } from './events';
import { templateFor } from './templates';
import type { MessageWords } from './words';

type Heard = EventOf<HeardBy<'shopper'>>;

const [number, details, amount, reference] = ['{number}', '{details}', '{amount}', '{reference}'];
const [piece, code, minutes] = ['{piece}', '{code}', '{minutes}'];

/** What she starts from. Its placeholders are those that her words must have. WhatsApp fixes the words of a sign-in code, and a broadcast has its own note. */
const STARTS: Record<Exclude<Heard['type'], 'sign-in-code' | 'broadcast'>, Phrase> = {
  'order-confirmed': msg('Thank you! Order {number} is confirmed. {details}', { number, details }),
  'order-awaits-payment': msg('We have your order {number}. It is not paid yet. {details}', {
    number,
    details,
  }),
  'order-sold-in-chat': msg('Here is your order {number} from our chat. {details}', {
    number,
    details,
  }),
  'cod-confirmation-wanted': msg(
    'Please confirm order {number}, for {amount} with cash on delivery.',
    { number, amount },
  ),
  'button-pressed': msg('Thank you for your answer about order {number}. {details}', {
    number,
    details,
  }),
  'hold-ending': msg('Your booking of order {number} expires soon. {details}', { number, details }),
  'live-bill': msg('Here is your bill from our live, order {number}. {details}', {
    number,
    details,
  }),
  'queue-turn': msg('A piece that you were waiting for is now on order {number}. {details}', {
    number,
    details,
  }),
  'order-ready': msg('You can collect order {number} now. {details}', { number, details }),
  'order-dispatched': msg('We have sent order {number}. {details}', { number, details }),
  'dispatch-undone': msg('We wrote too early: order {number} has not left yet. {details}', {
    number,
    details,
  }),
  'order-delivered': msg('Order {number} has been delivered. {details}', { number, details }),
  'order-amended': msg('We have changed order {number}. {details}', { number, details }),
  'order-cancelled': msg('Order {number} is cancelled. {details}', { number, details }),
  'order-lapsed': msg('Order {number} has expired. {details}', { number, details }),
  'shipping-quote-wanted': msg('We are working out the shipping for order {number}. {details}', {
    number,
    details,
  }),
  'shipping-quoted': msg('Shipping for order {number} comes to {amount}. {details}', {
    number,
    amount,
    details,
  }),
  'return-answered': msg('We have answered your request about order {number}. {details}', {
    number,
    details,
  }),
  'exchange-withdrawn': msg('The exchange for order {number} is cancelled. {details}', {
    number,
    details,
  }),
  'upi-reference-rejected': msg(
    'We could not find your UPI payment {reference} for order {number}. {details}',
    { number, reference, details },
  ),
  'payment-struck-out': msg('We recorded {amount} on order {number} by mistake. {details}', {
    number,
    amount,
    details,
  }),
  'payment-unfinished': msg(
    'Your payment did not go through. This link puts your pieces back in your cart.',
  ),
  'refund-owed': msg('We will refund {amount} for order {number}.', { number, amount }),
  'refund-made': msg('We have refunded {amount} for order {number}.', { number, amount }),
  'credit-kept': msg('We have kept {amount} from order {number} as your store credit.', {
    number,
    amount,
  }),
  'piece-back': msg('You asked us to tell you: {piece} is back in the shop.', { piece }),
  'lot-opened': msg('You asked us to tell you: {piece} has opened.', { piece }),
  subscribed: msg('Thank you for subscribing. We will write when new pieces arrive.'),
  'ticket-opened': msg('Your ticket number is {number}. Please quote it if you write again.', {
    number,
  }),
  'ticket-answered': msg('We have answered your message (ticket {number}).', { number }),
  'consent-changed': msg('We have changed your WhatsApp messages. {details}', { details }),
  'email-to-confirm': msg('Please confirm that this email is yours.'),
  'email-reclaimed': msg('You have shown that this address is yours.'),
  'password-reset-asked': msg('Your OTP is {code}. It works for {minutes} minutes.', {
    code,
    minutes,
  }),
};

/** For these the shop's whole text is the news, and none of it may be left out. */
const SAID_IN_FULL = ['button-pressed', 'return-answered', 'consent-changed'];

function valuesOf(event: Heard, usual: string): Record<string, string | number | undefined> {
  const order = 'order' in event ? event.order : undefined;
  const paise =
    event.type === 'shipping-quoted'
      ? order?.shipping
      : 'amount' in event
        ? event.amount
        : order?.total;
  return {
    ...(event as object as Record<string, string>),
    ...(order && { number: order.number, amount: formatPaise(paise ?? 0) }),
    details: order && !SAID_IN_FULL.includes(event.type) ? detailsOf(order) : usual,
    piece: 'name' in event ? event.name : undefined,
  };
}

function fill(text: string, values: Record<string, string | number | undefined>): string {
  return text.replace(/\{(\w+)\}/g, (_all, name: string) => String(values[name] ?? '')).trim();
}

/** Her words take the place of the first paragraph. The subject, the list of pieces and the link stay. */
export function reworded(
  event: Heard,
  words: MessageWords,
  { messages, shop }: Settings,
): MessageWords {
  const own = messages.wording[`${currentLanguage()}:${event.type}`];
  if (!own) return words;
  const [usual = '', ...rest] = words.paragraphs;
  return {
    ...words,
    paragraphs: [fill(own, { ...valuesOf(event, usual), shop: shop.name }), ...rest],
  };
}

/** WhatsApp cuts a long message, so her words must leave room for what the shopper has to pay. */
const LONGEST_IN_TEMPLATE = 250;

/** Refuses words that have an unknown placeholder, lack one, or are too long. */
export function checkWording(wording: Record<string, string>): void {
  for (const [key, text] of Object.entries(wording).filter(([, each]) => each)) {
    const field = `messages.wording.${key}`;
    const [language = '', event = ''] = key.split(':');
    if (!isLanguage(language) || !Object.hasOwn(STARTS, event))
      throw invalid(field, msg('The shop sends no such message.'));
    const needed = placeholdersOf(STARTS[event as keyof typeof STARTS].code).map(
      (name) => `{${name}}`,
    );
    const used: string[] = text.match(/\{[^{}]*\}|[{}]/g) ?? [];
    const unknown = used.find((each) => each !== '{shop}' && !needed.includes(each));
    if (unknown)
      throw invalid(
        field,
        msg('The shop cannot fill in {placeholder}. Use only: {known}.', {
          placeholder: unknown,
          known: [...needed, '{shop}'],
        }),
      );
    const missing = needed.filter((each) => !used.includes(each));
    if (missing.length > 0)
      throw invalid(field, msg('Your message must have {missing}.', { missing }));
    if (templateFor(event as Heard['type']) && text.length > LONGEST_IN_TEMPLATE)
      throw invalid(
        field,
        msg('This message also goes by WhatsApp, so it can have at most {most} characters.', {
          most: LONGEST_IN_TEMPLATE,
        }),
      );
  }
}

export const wordingsSchema = z
  .object({
    examples: z
      .record(z.string(), z.string())
      .describe('A value for each placeholder, for a preview'),
    messages: z.array(z.object({ key: z.string(), start: z.string() })),
  })
  .meta({ id: 'Wordings' });

/** In the current language. */
export function listWordings({ shop }: Settings): z.output<typeof wordingsSchema> {
  const sum = formatPaise(2450_00);
  return {
    examples: {
      ...{
        shop: shop.name,
        number: '1042',
        amount: sum,
        reference: '400012345678',
        code: '123456',
        minutes: '10',
      },
      piece: t('Red Silk Saree'),
      details: t('Please keep {amount} ready to pay on delivery.', { amount: sum }),
    },
    messages: Object.entries(STARTS).map(([event, start]) => ({
      key: `${currentLanguage()}:${event}`,
      start: say(start),
    })),
  };
}
