import { t } from '@pallu/messages';
import type { OrderDetail } from '@pallu/sdk';
import { FormError } from '@pallu/ui';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { setWaiting } from '../../data/orders';

export function WaitForNext({ order: { token, waits } }: { order: OrderDetail }): ReactElement {
  const { mutate, isPending, error } = useMutation({
    mutationFn: (wanted: boolean) => setWaiting(token, wanted),
  });
  return (
    <div className="small">
      <button
        type="button"
        className="text-action"
        disabled={isPending}
        onClick={() => mutate(!waits)}
      >
        {waits ? t('Do not wait. Send it now') : t('Keep it and send with my next order')}
      </button>
      <FormError message={error?.message} />
    </div>
  );
}
