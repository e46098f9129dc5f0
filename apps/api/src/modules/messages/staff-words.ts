import { formatDateTime } from '@pallu/rules';
import {
  claimsOf,
  describeOrder,
  formatPaise,
  refundDueOf,
  refundOwedNotice,
  wordLines,
  type OrderRecord,
} from '../orders';
import { GATEWAY_NAME } from '../site/settings';
import type { HeardBy } from './audiences';
import type { EventOf, OrderEvent } from './events';
import type { Words } from './words';

type Heard = EventOf<HeardBy<'staff' | 'owner'>>;

const MOST_NAMED = 20;

function afterCancelling(order: OrderRecord): string {
  const refund = refundDueOf(order) > 0 ? ` Please refund ${formatPaise(refundDueOf(order))}.` : '';
  const reference = claimsOf(order)
    .map(
      (claim) =>
        ` If UPI reference ${claim.reference ?? ''} is in your account, record it and refund it.`,
    )
    .join('');
  return `${order.name} has cancelled it, and the pieces are back in stock.${refund}${reference}`;
}

/** The headline goes on from "Order 1042", and names no money or person: a packer may read it. */
function newsOf(event: Extract<Heard, OrderEvent>): [headline: string, text: string] {
  const { order } = event;
  switch (event.type) {
    case 'order-confirmed':
      return ['is new', `${order.name} has ordered:\n${describeOrder(order)}`];
    case 'shipping-quote-wanted':
      return [
        'needs a price for its shipping',
        `${order.name} is waiting to hear it, and the pieces are held:\n${describeOrder(order)}`,
      ];
    case 'order-cancelled':
      return ['was cancelled', afterCancelling(order)];
    case 'delivery-failed':
      return [
        'could not be delivered',
        `The courier says: ${event.reason || 'no reason was given'}. Choose whether to try again or have it sent back.`,
      ];
    case 'shopper-replied':
      return ['has a reply on WhatsApp', event.text];
    case 'return-requested':
      return [
        `has a request for ${event.kind === 'return' ? 'a return' : 'an exchange'}`,
        `${wordLines(order, event.lines)}\n${event.reason}`,
      ];
    case 'upi-reference-given':
      return [
        'has a UPI payment to confirm',
        `Look for ${formatPaise(event.amount)} with reference ${event.reference} in your bank account, then confirm the payment.`,
      ];
    case 'upi-reference-overdue':
      return [
        'has waited three days for its payment to be confirmed',
        `UPI reference ${event.reference} is still unconfirmed, and the pieces are off sale. Confirm it if it is in your bank account, or else reject it.`,
      ];
    case 'paid-wrong-amount':
      return [
        'was paid a wrong amount',
        `Payment ${event.paymentId} was for ${event.currency} ${(event.amount / 100).toFixed(2)}, not ${formatPaise(event.expected)}, so it was not accepted. Refund it in ${GATEWAY_NAME}'s dashboard.`,
      ];
    case 'paid-online-and-by-upi':
      return [
        'may be paid twice',
        `${formatPaise(event.amount)} arrived online, and the shopper also gave UPI reference ${event.reference}. If that is in your account too, she has paid twice: confirm it, and refund it.`,
      ];
    case 'paid-online-after-cod':
      return [
        'may be paid twice',
        `${formatPaise(event.amount)} arrived online after the parcel left. The courier will collect ${formatPaise(event.carried)}, but ${event.due > 0 ? `only ${formatPaise(event.due)}` : 'nothing'} is due. Ask the courier to change it, or refund the extra after delivery.`,
      ];
    case 'refund-owed':
      return ['needs a refund', refundOwedNotice(order, event.amount).text];
    case 'refund-failed':
      return [
        'has a failed refund',
        `The refund of ${formatPaise(event.amount)} failed${event.reason && `: ${event.reason}`}. The shopper has not been paid back.`,
      ];
    case 'refund-delayed':
      return [
        'has a delayed refund',
        `The refund of ${formatPaise(event.amount)} has not reached ${GATEWAY_NAME} (${event.reason}). The shop keeps trying, so do not send it by hand.`,
      ];
  }
}

function aboutOrder(event: Extract<Heard, OrderEvent>, adminUrl: string): Words {
  const { id, number, email } = event.order;
  const [headline, text] = newsOf(event);
  return {
    subject: `Order ${number} ${headline}`,
    brief: `Order #${number} ${headline}`,
    paragraphs: [text],
    action: { label: 'Open the order', url: `${adminUrl}/admin/orders/${id}` },
    replyTo: email || undefined,
  };
}

export function wordForStaff(event: Heard, adminUrl: string): Words {
  if ('order' in event) return aboutOrder(event, adminUrl);
  const open = (path: string): Words['action'] => ({
    label: 'Open the back office',
    url: adminUrl + path,
  });
  switch (event.type) {
    case 'ticket-opened': {
      const { name, email, phone } = event.to;
      return {
        subject: `New message (ticket ${event.number})`,
        paragraphs: [[name, email, phone].join('\n').trim(), event.message],
        action: open('/admin/tickets'),
        replyTo: email,
      };
    }
    case 'someone-wrote':
      return {
        subject: 'New message on WhatsApp',
        paragraphs: [`${event.name} ${event.phone}`.trim(), event.text],
        action: open('/admin/messages'),
      };
    case 'whatsapp-trouble':
      return {
        subject: 'WhatsApp messages are not going',
        paragraphs: [event.reason, 'Until that is mended, they wait for your tap in Messages.'],
        action: open('/admin/whatsapp'),
      };
    case 'alert-tested':
      return {
        subject: 'Alerts are on',
        paragraphs: ['They will look like this, even when the back office is closed.'],
      };
    case 'courier-trouble':
      return {
        subject: 'Parcels cannot be booked',
        paragraphs: [
          event.trouble === 'empty-wallet'
            ? 'Your Shiprocket wallet is empty. Recharge it, then book the parcels again. Nothing is lost.'
            : "Shiprocket has refused the shop's sign-in. Check the API user's email and password with whoever runs your server. Nothing is lost.",
        ],
        action: open('/admin/today'),
      };
    case 'upi-address-changed':
      return {
        subject: 'Your UPI address was changed',
        paragraphs: [
          `${event.by} changed the UPI address that shoppers pay, from ${event.before || 'none'} to ${event.after || 'none'}.`,
          'If you did not expect this, change it back now and check who has access to your shop.',
        ],
        action: open('/admin/settings'),
      };
    case 'network-holds-too-many':
      return {
        subject: 'One visitor may be taking your pieces off sale',
        paragraphs: [
          `Unpaid orders from one network hold ${event.pieces} pieces. At ${event.most}, new buyers there must pay online or write to you. If these orders are not real, you can cancel and block them all at once.`,
        ],
        action: open(event.adminPath),
      };
    case 'stray-payment':
      return {
        subject: 'A payment has no order',
        paragraphs: [
          `Someone paid ${formatPaise(event.amount)} online, but the shop does not have her order. Find ${event.paymentId} in ${GATEWAY_NAME}. Then make the order again, or refund her there.`,
        ],
        action: open('/admin'),
      };
    case 'backups-stale':
      return {
        subject: 'Your shop is not being backed up',
        paragraphs: [
          `No backup has reached the bucket since ${formatDateTime(event.since)}. The shop goes on selling, but would lose what has happened since if its server failed.`,
          event.reason,
        ],
        action: open('/admin/connections'),
      };
    case 'backup-lacks-pictures':
      return {
        subject: 'Some of your pictures are missing',
        paragraphs: [
          `Last night's backup found ${event.lacking.length} of the shop's pictures missing or damaged. Upload them again, or ask whoever runs your server to copy them from an earlier backup.`,
          event.lacking.slice(0, MOST_NAMED).join('\n'),
        ],
      };
    case 'too-much-to-tell':
      return {
        subject: 'Your shop is very busy',
        paragraphs: [
          'So many unpaid orders or messages have come that we have stopped telling you of each for now. They are all in the back office.',
        ],
        action: open('/admin/orders'),
      };
  }
}
