import { lacksAddress } from './destination';
import { refundDueOf } from './money/balance';
import { claimsOf } from './money/payments';
import { hasUnsureCash, excessCarriedOf } from './parcels/cash';
import { isBack, parcelsThatAre } from './parcels/contents';
import type { Order } from './schemas/answers';
import type { OrderRecord } from './tables';

/** Why the seller should look at an order. */
export function attentionOf(order: OrderRecord): Order['attention'] {
  const awaitsReturn = order.amendments.some(({ status }) => status === 'awaiting');
  const reasons: Record<Order['attention'][number], boolean> = {
    'address-missing': lacksAddress(order) && ['processing', 'packed'].includes(order.status),
    'upi-to-confirm': order.paymentStatus === 'submitted',
    'upi-overdue': claimsOf(order).some(({ overdue }) => overdue),
    'cod-to-confirm': order.awaits === 'confirmation',
    'shipping-to-quote': order.awaits === 'quote',
    'refund-due': refundDueOf(order) > 0 && !awaitsReturn,
    'cod-too-high': excessCarriedOf(order) > 0,
    'cod-to-check': hasUnsureCash(order),
    problem: order.problem !== '',
    'parcel-refused': !parcelsThatAre(order, 'refused').every(isBack),
    'return-requested': order.returnRequests.some(({ status }) => status === 'requested'),
  };
  return (Object.keys(reasons) as Order['attention']).filter((reason) => reasons[reason]);
}
