import { Button } from '@mantine/core';
import { t } from '@pallu/messages';
import type { OrderDetail } from '@pallu/sdk';
import { FormError } from '@pallu/ui';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useRupees } from '../../data/currency';
import { useCredit } from '../../data/credit';
import { payByCredit } from '../../data/orders';

/** For a shopper who has proven that some is hers. */
export function CreditPayment({ order }: { order: OrderDetail }): ReactElement {
  const rupees = useRupees();
  const { token, refresh, amount: credit } = useCredit();
  const amount = Math.min(credit, order.status === 'pending' ? order.amountDue : order.payNow);
  const { mutate, isPending, error } = useMutation({
    mutationFn: () => payByCredit(order.token, { amount, token }),
    onSettled: refresh,
  });
  return (
    <>
      <FormError message={error?.message} />
      {amount > 0 && (
        <Button variant="outline" loading={isPending} onClick={() => mutate()}>
          {t('Use {amount} of store credit', { amount: rupees(amount) })}
        </Button>
      )}
    </>
  );
}
