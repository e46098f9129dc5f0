import { refundDueOf } from './balance';
import { lacksAddress } from './destination';
import { isBack, parcelsThatAre } from './parcels';
import type { Order } from './schemas';
import type { OrderRecord } from './tables';

/** Why the seller should look at an order. */
export function attentionOf(order: OrderRecord): Order['attention'] {
  const awaitsReturn = order.amendments.some(({ status }) => status === 'awaiting');
  const reasons: Record<Order['attention'][number], boolean> = {
    'address-missing': lacksAddress(order) && ['processing', 'packed'].includes(order.status),
    'upi-to-confirm': order.paymentStatus === 'submitted',
    'upi-overdue': order.upiToConfirm === 1 && order.upiOverdue === 1,
    'cod-to-confirm': order.awaits === 'confirmation',
    'shipping-to-quote': order.awaits === 'quote',
    'refund-due': refundDueOf(order) > 0 && !awaitsReturn,
    problem: order.problem !== '',
    'parcel-refused': !parcelsThatAre(order, 'refused').every(isBack),
    'return-requested': order.returnRequests.some(({ status }) => status === 'requested'),
  };
  return (Object.keys(reasons) as Order['attention']).filter((reason) => reasons[reason]);
}
