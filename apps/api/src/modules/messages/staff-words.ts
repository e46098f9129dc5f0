import { msg, type Phrase, say, t, together, type Words } from '@pallu/messages';
import {
  claimsOf,
  describeOrder,
  formatPaise,
  refundDueOf,
  wordRefundOwed,
  wordLines,
  type OrderRecord,
} from '../orders';
import type { Trouble } from '../site/host';
import { GATEWAY_NAME } from '../site/settings';
import type { HeardBy } from './audiences';
import type { EventOf, OrderEvent } from './events';
import type { MessageWords } from './words';

type Heard = EventOf<HeardBy<'staff' | 'owner'>>;

const MOST_NAMED = 20;

export const TROUBLE_WORDS: Record<Trouble, Phrase> = {
  sales: msg('Your shop cannot take orders'),
  jobs: msg('Messages, refunds or bookings may be stuck'),
  disk: msg('Your shop’s disk is almost full'),
  backups: msg('Your shop is not being backed up'),
};

function afterCancelling(order: OrderRecord): Words {
  return together([
    msg('{name} has cancelled it, and the pieces are back in stock.', { name: order.name }),
    refundDueOf(order) > 0 &&
      msg('Please refund {amount}.', { amount: formatPaise(refundDueOf(order)) }),
    ...claimsOf(order).map(({ reference }) =>
      reference
        ? msg('If UPI reference {reference} is in your account, record it and refund it.', {
            reference,
          })
        : msg('If the payment in her screenshot is in your account, record it and refund it.'),
    ),
  ]);
}

/** The headline names no money or person: a packer may read it. `number` is as it is to be written. */
function newsOf(
  event: Extract<Heard, OrderEvent>,
  number: string,
): [headline: Phrase, text: Words] {
  const { order } = event;
  const { name } = order;
  const [amount, gateway] = [formatPaise('amount' in event ? event.amount : 0), GATEWAY_NAME];
  switch (event.type) {
    case 'order-confirmed':
      return [
        msg('Order {number} is new', { number }),
        together([msg('{name} has ordered:', { name }), describeOrder(order)], '\n'),
      ];
    case 'shipping-quote-wanted':
      return [
        msg('Order {number} needs a price for its shipping', { number }),
        together(
          [
            msg('{name} is waiting to hear it, and the pieces are booked:', { name }),
            describeOrder(order),
          ],
          '\n',
        ),
      ];
    case 'order-cancelled':
      return [msg('Order {number} was cancelled', { number }), afterCancelling(order)];
    case 'delivery-failed':
      return [
        msg('Order {number} could not be delivered', { number }),
        together([
          event.reason
            ? msg('The courier says: {reason}.', { reason: event.reason })
            : msg('The courier gave no reason.'),
          msg('Choose whether to try again or have it sent back.'),
        ]),
      ];
    case 'shopper-replied':
      return [msg('Order {number} has a reply on WhatsApp', { number }), event.text];
    case 'return-requested':
      return [
        event.kind === 'return'
          ? msg('Order {number} has a request for a return', { number })
          : msg('Order {number} has a request for an exchange', { number }),
        `${wordLines(order, event.lines)}\n${event.reason}`,
      ];
    case 'upi-reference-given':
      return [
        msg('Order {number} has a UPI payment to confirm', { number }),
        !event.reference
          ? msg(
              'She sent a screenshot. Look for {amount} in your bank account, then confirm the payment.',
              { amount },
            )
          : msg(
              'Look for {amount} with reference {reference} in your bank account, then confirm the payment.',
              { amount, reference: event.reference },
            ),
      ];
    case 'upi-reference-overdue':
      return [
        msg('Order {number} has waited three days for its payment to be confirmed', { number }),
        !event.reference
          ? msg(
              'The payment in her screenshot is still not confirmed. Confirm it if it is in your bank account, or else reject it.',
            )
          : msg(
              'UPI reference {reference} is still unconfirmed, and the pieces are off sale. Confirm it if it is in your bank account, or else reject it.',
              { reference: event.reference },
            ),
      ];
    case 'paid-wrong-amount':
      return [
        msg('Order {number} was paid a wrong amount', { number }),
        msg(
          "Payment {payment} was for {paid}, not {expected}, so it was not accepted. Refund it in {gateway}'s dashboard.",
          {
            payment: event.paymentId,
            paid: `${event.currency} ${(event.amount / 100).toFixed(2)}`,
            expected: formatPaise(event.expected),
            gateway,
          },
        ),
      ];
    case 'paid-online-and-by-upi':
      return [
        msg('Order {number} may be paid twice', { number }),
        !event.reference
          ? msg(
              '{amount} arrived online, and the shopper also sent a UPI screenshot. If that is in your account too, she has paid twice: confirm it, and refund it.',
              { amount },
            )
          : msg(
              '{amount} arrived online, and the shopper also gave UPI reference {reference}. If that is in your account too, she has paid twice: confirm it, and refund it.',
              { amount, reference: event.reference },
            ),
      ];
    case 'paid-online-after-cod': {
      const [cash, due] = [formatPaise(event.carried), formatPaise(event.due)];
      return [
        msg('Order {number} may be paid twice', { number }),
        together([
          msg('{amount} arrived online after the parcel left.', { amount }),
          event.due > 0
            ? msg('The courier will collect {cash}, but only {due} is due.', { cash, due })
            : msg('The courier will collect {cash}, but nothing is due.', { cash }),
          msg('Ask the courier to change it, or refund the extra after delivery.'),
        ]),
      ];
    }
    case 'refund-owed':
      return [
        msg('Order {number} needs a refund', { number }),
        wordRefundOwed(order, event.amount),
      ];
    case 'refund-failed':
      return [
        msg('Order {number} has a failed refund', { number }),
        together([
          event.reason
            ? msg('The refund of {amount} failed: {reason}.', { amount, reason: event.reason })
            : msg('The refund of {amount} failed.', { amount }),
          msg('The shopper has not been paid back.'),
        ]),
      ];
    case 'stall-oversold':
      return [
        msg('Order {number} sold a piece that the shop no longer had', { number }),
        event.orders
          ? msg(
              '{pieces} was sold at a stall, and has also been ordered since. Check order {orders} before you pack.',
              { pieces: event.pieces, orders: event.orders },
            )
          : msg('{pieces} was sold at a stall, but the shop had none left. Check your stock.', {
              pieces: event.pieces,
            }),
      ];
    case 'refund-delayed':
      return [
        msg('Order {number} has a delayed refund', { number }),
        msg(
          'The refund of {amount} has not reached {gateway} ({reason}). The shop keeps trying, so do not send it by hand.',
          { amount, gateway, reason: event.reason },
        ),
      ];
  }
}

/** To keep on the order, for each member of staff to read in her own language. */
export function problemOf(event: OrderEvent): Words {
  return newsOf(event as Extract<Heard, OrderEvent>, '')[1];
}

function aboutOrder(event: Extract<Heard, OrderEvent>, adminUrl: string): MessageWords {
  const { id, number, email } = event.order;
  const [headline, text] = newsOf(event, String(number));
  return {
    subject: say(headline),
    brief: say(newsOf(event, `#${number}`)[0]),
    paragraphs: [say(text)],
    action: { label: t('Open the order'), url: `${adminUrl}/admin/orders/${id}` },
    replyTo: email || undefined,
  };
}

export function wordForStaff(event: Heard, adminUrl: string): MessageWords {
  if ('order' in event) return aboutOrder(event, adminUrl);
  const open = (path: string): MessageWords['action'] => ({
    label: t('Open the back office'),
    url: adminUrl + path,
  });
  switch (event.type) {
    case 'ticket-opened': {
      const { name, email, phone } = event.to;
      return {
        subject: t('New message (ticket {number})', { number: event.number }),
        paragraphs: [[name, email, phone].join('\n').trim(), event.message],
        action: open('/admin/tickets'),
        replyTo: email,
      };
    }
    case 'someone-wrote':
      return {
        subject: t('New message on WhatsApp'),
        paragraphs: [`${event.name} ${event.phone}`.trim(), event.text],
        action: open('/admin/messages'),
      };
    case 'whatsapp-trouble':
      return {
        subject: t('WhatsApp messages are not going'),
        paragraphs: [
          say(event.reason),
          t('Until that is fixed, they wait for your tap in Messages.'),
        ],
        action: open('/admin/whatsapp'),
      };
    case 'template-overcharged':
      return {
        subject: t('WhatsApp charges more for an order message'),
        paragraphs: [
          t('WhatsApp charges this as marketing, at about seven times the price.'),
          t('Ask for a review in WhatsApp Manager, or turn that message off.'),
        ],
        action: open('/admin/whatsapp'),
      };
    case 'alert-tested':
      return {
        subject: t('Alerts are on'),
        paragraphs: [t('They will look like this, even when the back office is closed.')],
      };
    case 'courier-trouble':
      return {
        subject: t('Parcels cannot be booked'),
        paragraphs: [
          event.trouble === 'empty-wallet'
            ? t(
                'Your Shiprocket wallet is empty. Recharge it, then book the parcels again. Nothing is lost.',
              )
            : t(
                "Shiprocket has refused the shop's sign-in. Check the API user's email and password with whoever runs your server. Nothing is lost.",
              ),
        ],
        action: open('/admin/today'),
      };
    case 'upi-address-changed':
      return {
        subject: t('Your UPI address was changed'),
        paragraphs: [
          t('{name} changed the UPI address that shoppers pay, from {before} to {after}.', {
            name: event.by,
            before: event.before || t('none'),
            after: event.after || t('none'),
          }),
          t(
            'If you did not expect this, change it back now and check who has access to your shop.',
          ),
        ],
        action: open('/admin/settings'),
      };
    case 'key-made':
      return {
        subject: t('A new API key can open your shop'),
        paragraphs: [
          t('{by} made the key "{name}". If you did not expect this, remove it now.', {
            by: event.by,
            name: event.name,
          }),
        ],
        action: open('/admin/developers'),
      };
    case 'webhook-stopped':
      return {
        subject: t('A webhook has stopped'),
        paragraphs: [
          t(
            '{host} is not taking news of your shop. Please tell your developer. The shop goes on selling.',
            { host: event.host },
          ),
        ],
        action: open('/admin/developers'),
      };
    case 'network-holds-too-many':
      return {
        subject: t('One visitor may be taking your pieces off sale'),
        paragraphs: [
          t(
            'Unpaid orders from one internet connection have booked {pieces} pieces. At {most}, new buyers there must pay online or write to you. If these orders are not real, you can cancel and block them all at once.',
            { pieces: event.pieces, most: event.most },
          ),
        ],
        action: open(event.adminPath),
      };
    case 'stray-payment':
      return {
        subject: t('A payment has no order'),
        paragraphs: [
          t(
            'Someone paid {amount} online, but the shop does not have her order. Find {paymentId} in {gatewayName}. Then make the order again, or refund her there.',
            {
              amount: formatPaise(event.amount),
              paymentId: event.paymentId,
              gatewayName: GATEWAY_NAME,
            },
          ),
        ],
        action: open('/admin'),
      };
    case 'shop-in-trouble':
      return {
        subject: say(TROUBLE_WORDS[event.trouble]),
        paragraphs: [t('Tell whoever runs your server.'), event.report],
        action: open('/admin/connections'),
      };
    case 'backup-lacks-pictures':
      return {
        subject: t('Some of your pictures are missing'),
        paragraphs: [
          t(
            "Last night's backup found {count} of the shop's pictures missing or damaged. Upload them again, or ask whoever runs your server to copy them from an earlier backup.",
            { count: event.lacking.length },
          ),
          event.lacking.slice(0, MOST_NAMED).join('\n'),
        ],
      };
    case 'too-much-to-tell':
      return {
        subject: t('Your shop is very busy'),
        paragraphs: [
          t(
            'So many unpaid orders or messages have come that we have stopped telling you of each for now. They are all in the back office.',
          ),
        ],
        action: open('/admin/orders'),
      };
  }
}
