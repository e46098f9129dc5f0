import { t } from '@pallu/messages';
import {
  amendedNotice,
  awaitsUpiReference,
  describeOrder,
  formatPaise,
  labelNotice,
  newsOf,
  noticeFor,
  orderUrl,
  refundNotice,
  refundOwedNotice,
  unmatchedReferenceNotice,
  type Notice,
} from '../orders';
import type { HeardBy } from './audiences';
import type { EventOf, OrderEvent } from './events';
import type { Words } from './words';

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
    case 'button-pressed':
      return noticeFor(order);
    case 'order-amended':
      return amendedNotice(order);
    case 'shipping-quoted':
      return {
        ...newsOf(
          order,
          t('Your order {number} has its shipping price', { number: order.number }),
          `Shipping comes to ${formatPaise(order.shipping)}.`,
        ),
        details: describeOrder(order),
      };
    case 'hold-ending':
      return newsOf(
        order,
        t('Your order {number} expires soon', { number: order.number }),
        'Your booking expires soon.',
      );
    case 'cod-confirmation-wanted':
      return {
        subject: t('Your order {number} needs your confirmation', { number: event.order.number }),
        text: `Please confirm order ${order.number}, for ${formatPaise(order.total)} with cash on delivery. We will pack it once you have.`,
        details: describeOrder(order),
      };
    case 'dispatch-undone':
      return newsOf(
        order,
        t('Your order {number} has not left yet', { number: order.number }),
        'We wrote too early: that parcel has not left yet.',
      );
    case 'exchange-withdrawn':
      return newsOf(
        order,
        t('Your order {number} has been changed', { number: order.number }),
        'The exchange is called off.',
      );
    case 'return-answered':
      return {
        ...(event.accepted
          ? noticeFor(order)
          : newsOf(order, '', 'We are sorry, but we cannot accept your request.')),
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
        text: 'Your payment did not go through. If you would still like your pieces, this link puts them back in your cart.',
      };
    case 'payment-struck-out':
      return newsOf(
        order,
        t('Your order {number} has a correction', { number: order.number }),
        `We recorded a payment of ${formatPaise(event.amount)} by mistake.`,
      );
    case 'refund-owed':
      return refundOwedNotice(order, event.amount);
    case 'refund-made':
      return refundNotice(order, event.amount, event.online);
  }
}

function aboutOrder(event: Extract<Heard, OrderEvent>, shopUrl: string): Words {
  const { subject, text, details } = noticeOf(event);
  return {
    subject,
    paragraphs: details ? [text, details] : [text],
    brief: event.type === 'order-dispatched' ? labelNotice(event.order) : undefined,
    action:
      event.type === 'payment-unfinished'
        ? { label: 'Back to your cart', url: event.restoreUrl }
        : { label: 'See your order', url: orderUrl(shopUrl, event.order) },
  };
}

export function wordForShopper(event: Heard, shopUrl: string): Words {
  if ('order' in event) return aboutOrder(event, shopUrl);
  switch (event.type) {
    case 'piece-back':
      return {
        subject: `${event.name} is back`,
        paragraphs: [`You asked us to tell you: ${event.name} is back in the shop.`],
        action: { label: 'See it', url: shopUrl + event.path },
      };
    case 'lot-opened':
      return {
        subject: `${event.name} has opened`,
        paragraphs: [`You asked us to tell you: ${event.name} has opened.`],
        action: { label: 'See the pieces', url: shopUrl + event.path },
      };
    case 'sign-in-code':
      // WhatsApp fixes the wording of a code.
      return { subject: 'Your code to sign in', paragraphs: [] };
    case 'consent-changed':
      return event.stopped
        ? {
            subject: 'Messages stopped',
            paragraphs: [
              'We will send you no more messages here. Send START to hear about your orders again.',
            ],
          }
        : {
            subject: 'Messages started',
            paragraphs: ['We will tell you about your orders here. Send STOP at any time.'],
          };
    case 'subscribed':
      return {
        subject: 'You are on our list',
        paragraphs: ['Thank you for subscribing. We will write when new pieces arrive.'],
        action: { label: 'Unsubscribe', url: event.unsubscribeUrl },
      };
    case 'ticket-opened': {
      const receipt = `Your ticket number is ${event.number}. Please quote it if you write again.`;
      return {
        subject: `We have your message (ticket ${event.number})`,
        paragraphs: event.proven
          ? [`${receipt} This is what you sent:`, event.message]
          : [receipt, 'If you did not write to us, ignore this message.'],
      };
    }
    case 'email-to-confirm':
      return {
        subject: 'Confirm your email address',
        paragraphs: [
          'Please confirm that this address is yours. Orders that you placed with it as a guest will then appear in your account.',
          'If you did not create an account, ignore this message.',
        ],
        action: { label: 'Confirm my email', url: `${shopUrl}/verify-email?token=${event.token}` },
      };
    case 'email-reclaimed':
      return {
        subject: 'Your email address is confirmed',
        paragraphs: [
          'You have shown that this address is yours.',
          'The password that was chosen before that no longer works, in case it was not you who chose it. To set a new one, ask for an OTP on the sign-in page.',
          'If you did not create this account yourself, check the phone number and addresses saved in it before you order.',
        ],
      };
    case 'password-reset-asked': {
      const query = new URLSearchParams({ email: event.to.email ?? '', token: event.token });
      return {
        subject: 'Your OTP to reset your password',
        paragraphs: [
          `Your OTP is ${event.code}.`,
          `It works once, for ${event.minutes} minutes. Or use the link below within an hour. If you did not ask for it, ignore this message; your password has not changed.`,
        ],
        action: { label: 'Set a new password', url: `${shopUrl}/reset-password?${String(query)}` },
      };
    }
  }
}
