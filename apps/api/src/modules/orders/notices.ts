import {
  formatDateTime,
  formatMoney,
  formatQuantity,
  fromStoredQuantity,
  toRupees,
} from '@pallu/rules';
import type { Address } from '../people/accounts';
import { refundDueOf } from './payment-transitions';
import type { OrderLineRow, OrderRecord } from './tables';

/** Words for the shopper, for mail and WhatsApp alike. `headline` goes on from "Your order 1042". */
export interface Notice {
  headline: string;
  text: string;
  details?: string;
}

export function formatPaise(paise: number): string {
  return formatMoney(toRupees(paise));
}

export function formatAddress({ line1, line2, city, state, pincode }: Address): string {
  return [line1, line2, city, `${state} ${pincode}`].filter(Boolean).join(', ');
}

export function nameOfLine({ name, variantTitle }: OrderLineRow): string {
  return variantTitle ? `${name} (${variantTitle})` : name;
}

export function describeOrder({ lines, total }: OrderRecord): string {
  const rows = lines.map((line) => {
    const quantity = formatQuantity(fromStoredQuantity(line.quantity, line.unit), line.unit);
    return `${nameOfLine(line)} × ${quantity}: ${formatPaise(line.amount)}`;
  });
  return [...rows, `Total: ${formatPaise(total)}`].join('\n');
}

function sentences(...parts: (string | false)[]): string {
  return parts.filter(Boolean).join(' ');
}

/** How the order stands. */
export function noticeFor(order: OrderRecord): Notice {
  const { number, address, courier, trackingNumber, total, paid, holdUntil } = order;
  const toPay =
    paid < total && `Please keep ${formatPaise(total - paid)} ready to pay on delivery.`;
  const noAddress = address === null && 'Please give us your address on the order page.';
  const owed = refundDueOf(order) > 0 && `We will refund ${formatPaise(refundDueOf(order))}.`;
  switch (order.status) {
    case 'pending':
      return {
        headline: 'is waiting for payment',
        text: sentences(
          `We are holding order ${number} for you${holdUntil === null ? '' : ` until ${formatDateTime(holdUntil)}`}.`,
          `Please ${address === null ? 'give your address and ' : ''}pay on the order page.`,
        ),
        details: describeOrder(order),
      };
    case 'processing':
      return {
        headline: 'is confirmed',
        text: sentences(`Thank you! Order ${number} is confirmed.`, noAddress, toPay),
        details: describeOrder(order),
      };
    case 'packed':
      return {
        headline: 'is packed',
        text: sentences(`Order ${number} is packed and will leave soon.`, noAddress),
      };
    case 'in-transit':
      return {
        headline: 'is on its way',
        text: sentences(
          `Order ${number} is on its way${courier && ` with ${courier}`}.`,
          trackingNumber && `Its tracking number is ${trackingNumber}.`,
          toPay,
        ),
      };
    case 'delivered':
      return {
        headline: 'has been delivered',
        text: sentences(
          `Order ${number} has been delivered.`,
          owed || 'We hope you love it. You can leave a review on the order page.',
        ),
      };
    case 'refused':
      return {
        headline: 'was not delivered',
        text: `Order ${number} could not be delivered, and is coming back to us.`,
      };
    case 'returned':
      return {
        headline: 'is back with us',
        text: sentences(`We have received the return of order ${number}.`, owed),
      };
    case 'cancelled':
      return { headline: 'is cancelled', text: sentences(`Order ${number} is cancelled.`, owed) };
    case 'expired':
      return {
        headline: 'has lapsed',
        text: sentences(
          `Order ${number} was not paid in time, so we no longer hold it.`,
          owed || 'If you did pay, please tell us on the order page.',
        ),
      };
  }
}

export function refundNotice({ number }: OrderRecord, amount: number, online: boolean): Notice {
  const wait = online && 'It usually reaches your account in 5 to 7 working days.';
  return {
    headline: 'has a refund',
    text: sentences(`We have refunded ${formatPaise(amount)} for order ${number}.`, wait),
  };
}

/** For money that came after the pieces were gone, or on top of an earlier payment. */
export function refundOwedNotice(order: OrderRecord): Notice {
  const reasons: Partial<Record<OrderRecord['status'], string>> = {
    expired: 'after its hold had ended and its pieces had been sold',
    cancelled: 'after it was cancelled',
  };
  const reason = reasons[order.status] ?? 'when nothing more was due';
  return {
    headline: 'will be refunded',
    text: `A payment for order ${order.number} arrived ${reason}. ${formatPaise(refundDueOf(order))} will be refunded.`,
  };
}

export function unmatchedReferenceNotice({ upiReference }: OrderRecord): Notice {
  return {
    headline: 'is not paid yet',
    text: `We could not find a UPI payment with reference ${upiReference ?? ''}. Please check the number, and give it again on the order page.`,
  };
}
