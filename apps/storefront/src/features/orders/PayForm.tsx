import { Button } from '@mantine/core';
import { formatMoney } from '@pallu/rules';
import type { OrderDetail } from '@pallu/sdk';
import { FormError } from '@pallu/ui';
import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { PaymentChoices } from '../../components/PaymentChoices';
import { addUp } from '../../data/cart-items';
import { payOrder } from '../../data/orders';
import { type PaymentMethod, preferredMethod } from '../../data/payment-methods';
import { useShop } from '../../data/shop';

/** Pays an order for the first time, again, or in another way. */
export function PayForm({ order }: { order: OrderDetail }): ReactElement | null {
  const { codFee } = useShop();
  const byUpi = order.paymentMethod === 'upi';
  const allowed = order.paymentMethods.filter((method) => !byUpi || method !== 'upi');
  const [picked, setPicked] = useState<PaymentMethod>();
  const [wanted, setWanted] = useState(!byUpi);
  const paymentMethod = preferredMethod(allowed, picked);
  const total = paymentMethod === 'cod' ? addUp(order.total, codFee) : order.total;
  const { mutate, isPending, error } = useMutation({
    mutationFn: () => payOrder(order.token, { paymentMethod, expectedTotal: total }),
  });

  if (allowed.length === 0)
    return byUpi ? null : (
      <p className="notice">
        There is no way to pay for this order here just now. Please contact us.
      </p>
    );
  if (!wanted) {
    return (
      <Button variant="outline" onClick={() => setWanted(true)}>
        Pay in Another Way
      </Button>
    );
  }
  return (
    <section className="stack">
      <h2>Payment</h2>
      <PaymentChoices allowed={allowed} chosen={paymentMethod} onChoose={setPicked} />
      <FormError message={error?.message} />
      <Button loading={isPending} onClick={() => mutate()}>
        Pay {formatMoney(total)}
        {paymentMethod === 'cod' && ' on Delivery'}
      </Button>
    </section>
  );
}
