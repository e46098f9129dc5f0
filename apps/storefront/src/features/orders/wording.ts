import { formatMoney } from '@pallu/rules';
import type { Order } from '@pallu/sdk';
import type { Tone } from '@pallu/ui';

export const STATUSES: Record<Order['status'], { label: string; tone: Tone; headline: string }> = {
  pending: { label: 'Awaiting payment', tone: 'warning', headline: 'Your order awaits payment' },
  processing: { label: 'Processing', tone: 'info', headline: 'Thank you for your order' },
  packed: { label: 'Packed', tone: 'info', headline: 'Your order is packed' },
  'in-transit': { label: 'In transit', tone: 'info', headline: 'Your order is on its way' },
  delivered: { label: 'Delivered', tone: 'good', headline: 'Your order has been delivered' },
  cancelled: { label: 'Cancelled', tone: 'bad', headline: 'This order was cancelled' },
  expired: { label: 'Lapsed', tone: 'neutral', headline: 'This order has lapsed' },
  refused: { label: 'Not accepted', tone: 'bad', headline: 'This parcel was not accepted' },
  returned: { label: 'Returned', tone: 'neutral', headline: 'This order was returned' },
};

export function headlineOf({ status, paymentStatus, channel }: Order): string {
  if (paymentStatus === 'submitted') return 'We are checking your payment';
  return status === 'pending' && channel === 'chat'
    ? 'We are holding this for you'
    : STATUSES[status].headline;
}

const PAID_BY = { razorpay: 'online', upi: 'by UPI', cod: 'on delivery', cash: 'in cash' };

/** Where the shopper's money stands, a sentence to a line. */
export function paymentOf({
  paymentStatus,
  paymentMethod,
  paid,
  amountDue,
  refunded,
  refundDue,
  upiReference,
}: Order): string {
  const lines = [
    paid > 0 && `${formatMoney(paid)} paid ${paymentMethod ? PAID_BY[paymentMethod] : ''}`,
    paymentStatus === 'due' && `${formatMoney(amountDue)}, cash on delivery`,
    paymentStatus === 'submitted' && `By UPI, reference ${upiReference ?? ''}`,
    paymentStatus === 'void' && 'Nothing was charged',
    refunded > 0 && `${formatMoney(refunded)} refunded`,
    refundDue > 0 && `${formatMoney(refundDue)} to be refunded to you`,
  ];
  return lines.filter(Boolean).join('\n');
}
