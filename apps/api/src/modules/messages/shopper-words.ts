import { t } from '@pallu/messages';
import {
  amendedNotice,
  awaitsUpiReference,
  creditNotice,
  describeOrder,
  formatPaise,
  labelNotice,
  newsOf,
  noticeFor,
  orderUrl,
  refundNotice,
  refundOwedNotice,
  shopUrlIn,
  unmatchedReferenceNotice,
  type Notice,
} from '../orders';
import type { HeardBy } from './audiences';
import { wordBroadcast } from './broadcasts/words';
import type { EventOf, OrderEvent } from './events';
import type { MessageWords } from './words';

// Anyone can type any email or phone, so nothing here repeats what was typed with an unproven one.

type Heard = EventOf<HeardBy<'shopper'>>;

function noticeOf(event: Extract<Heard, OrderEvent>): Notice {
  const { order } = event;
  switch (event.type) {
    case 'order-awaits-payment':
    case 'order-confirmed':
    case 'order-sold-in-chat':
    case 'shipping-quote-wanted':
    case 'order-ready':
    case 'order-dispatched':
    case 'order-delivered':
    case 'order-cancelled':
    case 'order-lapsed':
      return noticeFor(order);
    case 'button-pressed':
      // If it still waits, her Confirm was refused, and asking for it again would lead nowhere.
      if (order.awaits !== 'confirmation') return noticeFor(order);
      return {
        subject: t('Your order {number} cannot be confirmed', { number: order.number }),
        text: t(
          'We cannot confirm order {number} for cash on delivery. If you still want it, please reply here.',
          { number: order.number },
        ),
      };
    case 'order-amended':
      return amendedNotice(order);
    case 'shipping-quoted':
      return {
        ...newsOf(
          order,
          t('Your order {number} has its shipping price', { number: order.number }),
          t('Shipping comes to {shipping}.', { shipping: formatPaise(order.shipping) }),
        ),
        details: describeOrder(order),
      };
    case 'hold-ending':
      return newsOf(
        order,
        t('Your order {number} expires soon', { number: order.number }),
        t('Your booking expires soon.'),
      );
    case 'live-bill':
    case 'queue-turn':
      return {
        ...newsOf(
          order,
          t('Your bill for order {number}', { number: order.number }),
          event.type === 'live-bill'
            ? t('Thank you for joining our live. Here is your bill.')
            : t('Good news: a piece that you were waiting for is now yours.'),
        ),
        details: describeOrder(order),
      };
    case 'cod-confirmation-wanted':
      return {
        subject: t('Your order {number} needs your confirmation', { number: event.order.number }),
        text: t(
          'Please confirm order {number}, for {total} with cash on delivery. We will pack it once you have.',
          { number: order.number, total: formatPaise(order.total) },
        ),
        details: describeOrder(order),
      };
    case 'dispatch-undone':
      return newsOf(
        order,
        t('Your order {number} has not left yet', { number: order.number }),
        t('We wrote too early: that parcel has not left yet.'),
      );
    case 'exchange-withdrawn':
      return newsOf(
        order,
        t('Your order {number} has been changed', { number: order.number }),
        t('The exchange is cancelled.'),
      );
    case 'return-answered':
      return {
        ...(event.accepted
          ? noticeFor(order)
          : newsOf(order, '', t('We are sorry, but we cannot accept your request.'))),
        subject: t('Your order {number} has an answer to your request', {
          number: event.order.number,
        }),
        details: event.reply,
      };
    case 'upi-reference-rejected':
      return unmatchedReferenceNotice(order, event.reference, awaitsUpiReference(order));
    case 'payment-unfinished':
      return {
        subject: t('Your order {number} was not finished', { number: event.order.number }),
        text: t(
          'Your payment did not go through. If you would still like your pieces, this link puts them back in your cart.',
        ),
      };
    case 'payment-struck-out':
      return newsOf(
        order,
        t('Your order {number} has a correction', { number: order.number }),
        t('We recorded a payment of {amount} by mistake.', { amount: formatPaise(event.amount) }),
      );
    case 'refund-owed':
      return refundOwedNotice(order, event.amount);
    case 'credit-kept':
      return creditNotice(order, event.amount);
    case 'refund-made':
      return refundNotice(order, event.amount, event.online);
  }
}

function aboutOrder(event: Extract<Heard, OrderEvent>, shopUrl: string): MessageWords {
  const { subject, text, details } = noticeOf(event);
  return {
    subject,
    paragraphs: details ? [text, details] : [text],
    brief: event.type === 'order-dispatched' ? labelNotice(event.order) : undefined,
    action:
      event.type === 'payment-unfinished'
        ? { label: t('Back to your cart'), url: event.restoreUrl }
        : { label: t('See your order'), url: orderUrl(shopUrl, event.order) },
  };
}

export function wordForShopper(event: Heard, origin: string, locale: string): MessageWords {
  if ('order' in event) return aboutOrder(event, origin);
  const shopUrl = shopUrlIn(origin, locale);
  switch (event.type) {
    case 'piece-back':
      return {
        subject: t('{name} is back', { name: event.name }),
        paragraphs: [
          t('You asked us to tell you: {name} is back in the shop.', { name: event.name }),
        ],
        action: { label: t('See it'), url: shopUrl + event.path },
      };
    case 'lot-opened':
      return {
        subject: t('{name} has opened', { name: event.name }),
        paragraphs: [t('You asked us to tell you: {name} has opened.', { name: event.name })],
        action: { label: t('See the pieces'), url: shopUrl + event.path },
      };
    case 'broadcast':
      return wordBroadcast(event, shopUrl);
    case 'sign-in-code':
      // WhatsApp fixes the wording of a code.
      return { subject: t('Your code to sign in'), paragraphs: [] };
    case 'consent-changed':
      if (event.joined)
        return {
          subject: t('Messages started'),
          paragraphs: [
            t('We will tell you about new pieces and offers here. Send {word} at any time.', {
              word: 'STOP',
            }),
          ],
        };
      return event.stopped
        ? {
            subject: t('Messages stopped'),
            paragraphs: [
              t(
                'We will send you no more messages here. Send {word} to hear about your orders again.',
                { word: 'START' },
              ),
            ],
          }
        : {
            subject: t('Messages started'),
            paragraphs: [
              t('We will tell you about your orders here. Send {word} at any time.', {
                word: 'STOP',
              }),
            ],
          };
    case 'subscribed':
      return {
        subject: t('You are on our list'),
        paragraphs: [t('Thank you for subscribing. We will write when new pieces arrive.')],
        action: { label: t('Unsubscribe'), url: event.unsubscribeUrl },
      };
    case 'ticket-opened': {
      const receipt = t('Your ticket number is {number}. Please quote it if you write again.', {
        number: event.number,
      });
      return {
        subject: t('We have your message (ticket {number})', { number: event.number }),
        paragraphs: event.proven
          ? [receipt, `${t('This is what you sent:')}\n${event.message}`]
          : [receipt, t('If you did not write to us, ignore this message.')],
        action: {
          label: t('See your message and our answer'),
          url: `${shopUrl}/ticket?token=${event.token}`,
        },
      };
    }
    case 'ticket-answered':
      return {
        subject: t('We have answered your message (ticket {number}).', { number: event.number }),
        paragraphs: [event.text],
        action: {
          label: t('See your message and our answer'),
          url: `${shopUrl}/ticket?token=${event.token}`,
        },
      };
    case 'email-to-confirm':
      return {
        subject: t('Confirm your email address'),
        paragraphs: [
          t(
            'Please confirm that this address is yours. Orders that you placed with it as a guest will then appear in your account.',
          ),
          t('If you did not create an account, ignore this message.'),
        ],
        action: {
          label: t('Confirm my email'),
          url: `${shopUrl}/verify-email?token=${event.token}`,
        },
      };
    case 'email-reclaimed':
      return {
        subject: t('Your email address is confirmed'),
        paragraphs: [
          t('You have shown that this address is yours.'),
          t(
            'The password that was chosen before that no longer works, in case it was not you who chose it. To set a new one, ask for an OTP on the sign-in page.',
          ),
          t(
            'If you did not create this account yourself, check the phone number and addresses saved in it before you order.',
          ),
        ],
      };
    case 'password-reset-asked': {
      const query = new URLSearchParams({ email: event.to.email ?? '', token: event.token });
      return {
        subject: t('Your OTP to reset your password'),
        paragraphs: [
          t('Your OTP is {code}.', { code: event.code }),
          t(
            'It works once, for {minutes} minutes. Or use the link below within an hour. If you did not ask for it, ignore this message; your password has not changed.',
            { minutes: event.minutes },
          ),
        ],
        action: {
          label: t('Set a new password'),
          url: `${shopUrl}/reset-password?${String(query)}`,
        },
      };
    }
  }
}
