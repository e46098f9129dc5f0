import { Button } from '@mantine/core';
import { t } from '@pallu/messages';
import type { OrderDetail } from '@pallu/sdk';
import { FormError } from '@pallu/ui';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { confirmOrder } from '../../data/orders';

export function ConfirmOrder({ order }: { order: OrderDetail }): ReactElement {
  const { mutate, isPending, error } = useMutation({ mutationFn: () => confirmOrder(order.token) });
  return (
    <div className="stack">
      <FormError message={error?.message} />
      <Button loading={isPending} onClick={() => mutate()}>
        {t('Confirm My Order')}
      </Button>
    </div>
  );
}
