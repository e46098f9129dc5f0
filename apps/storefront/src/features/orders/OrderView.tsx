import { formatDateTime } from '@pallu/rules';
import type { OrderDetail } from '@pallu/sdk';
import { OrderSummary, Steps } from '@pallu/ui';
import type { ReactElement } from 'react';
import { AddressForm } from './AddressForm';
import { OrderActions } from './OrderActions';
import { OrderFacts } from './OrderFacts';
import { OrderLines } from './OrderLines';
import classes from './Orders.module.css';
import { PayForm } from './PayForm';
import { ReviewForms } from './ReviewForms';
import { UpiPayment } from './UpiPayment';
import { STATUSES } from './wording';

const JOURNEY: OrderDetail['status'][] = ['processing', 'packed', 'in-transit', 'delivered'];

function noticeOf({ status, paymentStatus, holdUntil, paid }: OrderDetail): string | undefined {
  if (paymentStatus === 'submitted')
    return 'We will confirm your order once we find the payment in our account.';
  if (status === 'expired' && paid === 0)
    return 'It was not paid in time, so its pieces are back in the shop.';
  return status === 'pending' && holdUntil
    ? `It is yours if you pay by ${formatDateTime(holdUntil)}, India time.`
    : undefined;
}

/** First whatever the shopper has to do next, then how the order stands. */
export function OrderView({ order }: { order: OrderDetail }): ReactElement {
  const reached = JOURNEY.indexOf(order.status);
  const notice = noticeOf(order);
  const needsAddress = !order.address && order.can.setAddress;
  return (
    <div className="split">
      <div className="stack loose">
        {reached >= 0 && (
          <Steps
            label="Progress"
            steps={JOURNEY.map((status) => STATUSES[status].label)}
            reached={reached}
          />
        )}
        {notice && <p className="notice">{notice}</p>}
        {needsAddress && <AddressForm order={order} />}
        {!needsAddress && order.can.giveUpiReference && (
          <UpiPayment key={order.upiReference} order={order} />
        )}
        {!needsAddress && order.can.pay && <PayForm key={order.paymentMethod} order={order} />}
        <div className="stack">
          <OrderFacts order={order} />
          <OrderActions order={order} />
        </div>
        <ReviewForms order={order} />
      </div>
      <section
        className={`panel stack ${order.channel === 'chat' && needsAddress ? classes.first : ''}`}
        aria-label="Order Summary"
      >
        <h2>Order Summary</h2>
        <OrderLines lines={order.products} />
        <OrderSummary totals={order} taxIncluded={order.taxIncluded && order.tax > 0} />
      </section>
    </div>
  );
}
