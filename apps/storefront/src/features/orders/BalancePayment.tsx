import { Button } from '@mantine/core';
import { t } from '@pallu/messages';
import type { OrderDetail } from '@pallu/sdk';
import { FormError } from '@pallu/ui';
import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { useRupees } from '../../data/currency';
import { payBalance } from '../../data/orders';
import { useShop } from '../../data/shop';

interface BalancePaymentProps {
  order: OrderDetail;
  /** The page shows where to send a UPI payment already. */
  showsUpi: boolean;
  onUpi: (upi: OrderDetail['upi']) => void;
}

/** For an advance, or what is left on a confirmed order. On cash on delivery that is only an offer. */
export function BalancePayment({
  order,
  showsUpi,
  onUpi,
}: BalancePaymentProps): ReactElement | null {
  const rupees = useRupees();
  const methods = useShop().paymentMethods.filter((method) => method !== 'cod');
  const [wanted, setWanted] = useState(
    showsUpi ||
      order.paymentMethod !== 'cod' ||
      order.awaits !== null ||
      order.payNow < order.payable ||
      order.products.every(({ unsent }) => unsent === 0),
  );
  const { mutate, variables, isPending, error } = useMutation({
    mutationFn: (paymentMethod: 'razorpay' | 'upi') =>
      payBalance(order.token, { paymentMethod, expectedAmount: order.payNow }),
    onSuccess: onUpi,
  });

  const amount = rupees(order.payNow);
  if (methods.length === 0) return null;
  if (!wanted) {
    return (
      <Button variant="outline" onClick={() => setWanted(true)}>
        {t('Pay Now Instead')}
      </Button>
    );
  }
  return (
    <section className="stack" aria-label={t('Balance')}>
      <FormError message={error?.message} />
      {methods
        .filter((method) => !showsUpi || method !== 'upi')
        .map((method, index) => (
          <Button
            key={method}
            variant={index === 0 && !showsUpi ? 'filled' : 'outline'}
            loading={isPending && variables === method}
            onClick={() => mutate(method)}
          >
            {method === 'upi'
              ? t('Pay {amount} by UPI', { amount })
              : t('Pay {amount} Online', { amount })}
          </Button>
        ))}
    </section>
  );
}
