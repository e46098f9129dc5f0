import { Button } from '@mantine/core';
import { t } from '@pallu/messages';
import type { OrderDetail } from '@pallu/sdk';
import { FormError } from '@pallu/ui';
import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { useRupees } from '../../data/currency';
import { PaymentChoices } from '../../components/PaymentChoices';
import { WriteInstead } from '../../components/WriteInstead';
import { payOrder } from '../../data/orders';
import { type PaymentMethod, preferredMethod } from '../../data/payment-methods';

/** Pays an order for the first time, again, or in another way. */
export function PayForm({ order }: { order: OrderDetail }): ReactElement | null {
  const rupees = useRupees();
  const isUnderWay = order.paymentMethod === 'upi' || order.awaits !== null;
  const allowed = order.paymentMethods.filter(
    (method) => !isUnderWay || method !== order.paymentMethod,
  );
  const [picked, setPicked] = useState<PaymentMethod>();
  const [wanted, setWanted] = useState(!isUnderWay);
  const paymentMethod = preferredMethod(allowed, picked);
  const total = order.terms?.[paymentMethod === 'cod' ? 'codTotal' : 'prepaidTotal'] ?? order.total;
  const { mutate, isPending, error } = useMutation({
    mutationFn: () => payOrder(order.token, { paymentMethod, expectedTotal: total }),
  });

  if (allowed.length === 0)
    return isUnderWay ? null : (
      <p className="notice">
        {t('There is no way to pay for this order here just now. Please contact us.')}
      </p>
    );
  if (!wanted) {
    return (
      <Button variant="outline" onClick={() => setWanted(true)}>
        {order.awaits ? t('Pay It All Now Instead') : t('Pay in Another Way')}
      </Button>
    );
  }
  const place = order.collect ? 'collection' : 'delivery';
  return (
    <section className="stack">
      <h2>{t('Payment')}</h2>
      <PaymentChoices
        terms={order.terms}
        allowed={allowed}
        collects={order.collect}
        chosen={paymentMethod}
        onChoose={setPicked}
      />
      <FormError message={error?.message} />
      <Button loading={isPending} onClick={() => mutate()}>
        {t(
          '{when, select, collection {Pay {amount} on Collection} delivery {Pay {amount} on Delivery} other {Pay {amount}}}',
          {
            amount: rupees(Math.max(0, total - order.paid)),
            when: paymentMethod === 'cod' ? place : 'now',
          },
        )}
      </Button>
      <WriteInstead error={error} />
    </section>
  );
}
