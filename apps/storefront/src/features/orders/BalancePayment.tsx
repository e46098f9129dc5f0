import { Button } from '@mantine/core';
import { formatMoney } from '@pallu/rules';
import type { OrderDetail } from '@pallu/sdk';
import { FormError } from '@pallu/ui';
import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { payBalance } from '../../data/orders';
import { useShop } from '../../data/shop';
import { UpiPayment } from './UpiPayment';

const WAYS = { razorpay: 'Online', upi: 'by UPI' };

/** For an advance, or what is left on a confirmed order. On cash on delivery that is only an offer. */
export function BalancePayment({ order }: { order: OrderDetail }): ReactElement | null {
  const methods = useShop().paymentMethods.filter((method) => method !== 'cod');
  const [wanted, setWanted] = useState(
    order.paymentMethod !== 'cod' ||
      order.awaits !== null ||
      order.payNow < order.payable ||
      order.products.every(({ unsent }) => unsent === 0),
  );
  const {
    mutate,
    data: upi,
    variables,
    isPending,
    error,
  } = useMutation({
    mutationFn: (paymentMethod: keyof typeof WAYS) =>
      payBalance(order.token, { paymentMethod, expectedAmount: order.payNow }),
  });

  if (methods.length === 0) return null;
  if (!wanted) {
    return (
      <Button variant="outline" onClick={() => setWanted(true)}>
        Pay Now Instead
      </Button>
    );
  }
  return (
    <section className="stack" aria-label="Balance">
      {upi && <UpiPayment order={{ ...order, upi }} />}
      <FormError message={error?.message} />
      {methods
        .filter((method) => !upi || method !== 'upi')
        .map((method, index) => (
          <Button
            key={method}
            variant={index === 0 && !upi ? 'filled' : 'outline'}
            loading={isPending && variables === method}
            onClick={() => mutate(method)}
          >
            Pay {formatMoney(order.payNow)} {WAYS[method]}
          </Button>
        ))}
    </section>
  );
}
