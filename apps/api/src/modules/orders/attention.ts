import { refundDueOf } from './payment-transitions';
import type { Order } from './schemas';
import type { OrderRow } from './tables';

/** Why the seller should look at an order. */
export function attentionOf(order: OrderRow): Order['attention'] {
  const reasons: Record<Order['attention'][number], boolean> = {
    'address-missing': order.address === null && ['processing', 'packed'].includes(order.status),
    'upi-to-confirm': order.paymentStatus === 'submitted',
    'refund-due': refundDueOf(order) > 0,
    problem: order.problem !== '',
  };
  return (Object.keys(reasons) as Order['attention']).filter((reason) => reasons[reason]);
}
