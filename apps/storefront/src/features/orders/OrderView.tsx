import { say, t } from '@pallu/messages';
import { formatMoney } from '@pallu/rules';
import type { OrderDetail } from '@pallu/sdk';
import { OrderSummary, Steps } from '@pallu/ui';
import { type ReactElement, useState } from 'react';
import { useCharged, useCurrency } from '../../data/currency';
import { AddressForm } from './AddressForm';
import { BalancePayment } from './BalancePayment';
import { ConfirmOrder } from './ConfirmOrder';
import { CreditPayment } from './CreditPayment';
import { OrderActions } from './OrderActions';
import { OrderFacts } from './OrderFacts';
import { OrderLines } from './OrderLines';
import classes from './Orders.module.css';
import { PayForm } from './PayForm';
import { Returns } from './Returns';
import { ReviewForms } from './ReviewForms';
import { UpiPayment } from './UpiPayment';
import { WaitForNext } from './WaitForNext';
import { JOURNEY, STATUSES } from './wording';

/** First whatever the shopper has to do next, then how the order stands. */
export function OrderView({ order }: { order: OrderDetail }): ReactElement {
  const { currency } = useCurrency();
  const charged = useCharged();
  const journey = JOURNEY.filter((status) => !order.collect || status !== 'in-transit');
  const reached = journey.indexOf(order.status);
  const needsAddress = !order.address && order.can.setAddress;
  // A QR code has its amount in it, so it goes once the order asks for another.
  const [request, setRequest] = useState<Pick<OrderDetail, 'upi' | 'payNow'>>();
  const upi =
    order.upi ?? (order.can.payBalance && request?.payNow === order.payNow ? request.upi : null);
  return (
    <div className="split">
      <div className="stack loose">
        {reached >= 0 && (
          <Steps
            label={t('Progress')}
            steps={journey.map((status) => say(STATUSES[status].label))}
            reached={reached}
          />
        )}
        <p className="notice">{order.standing.text}</p>
        {needsAddress && <AddressForm order={order} />}
        {order.can.confirm && <ConfirmOrder order={order} />}
        {!needsAddress && (order.can.pay || order.can.payBalance) && (
          <CreditPayment order={order} />
        )}
        <UpiPayment order={order} upi={upi} waits={needsAddress} />
        {!needsAddress && order.can.payBalance && (
          <BalancePayment
            key={order.payNow}
            order={order}
            showsUpi={upi !== null}
            onUpi={(given) => setRequest({ upi: given, payNow: order.payNow })}
          />
        )}
        {!needsAddress && order.can.pay && <PayForm key={order.paymentMethod} order={order} />}
        <div className="stack">
          <OrderFacts order={order} />
          {(order.mayWait ?? order.waits) && <WaitForNext order={order} />}
          <OrderActions order={order} />
        </div>
        <Returns order={order} />
        <ReviewForms order={order} />
      </div>
      <section
        className={`panel stack ${order.channel === 'chat' && needsAddress ? classes.first : ''}`}
        aria-label={t('Order Summary')}
      >
        <h2>{t('Order Summary')}</h2>
        {order.mergedNumbers?.map((number) => (
          <p key={number} className="muted small">
            {t('Order {number} is now part of this order.', { number })}
          </p>
        ))}
        <OrderLines lines={order.products} />
        <OrderSummary totals={order} taxIncluded={order.taxIncluded} currency={charged} />
        {currency.code !== 'INR' && (
          <p className="muted small">
            {t('The total is about {total}. It is charged in rupees.', {
              total: formatMoney(order.total, currency),
            })}
          </p>
        )}
      </section>
    </div>
  );
}
