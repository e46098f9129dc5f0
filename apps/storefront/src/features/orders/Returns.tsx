import { Button } from '@mantine/core';
import { t } from '@pallu/messages';
import { describeSome, formatDate, startOfDay } from '@pallu/rules';
import type { OrderDetail } from '@pallu/sdk';
import { FormError, ReturnRequestView } from '@pallu/ui';
import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { withdrawRequest } from '../../data/orders';
import { ReturnForm } from './ReturnForm';

/** The shopper's requests, and while the shop's window is open, the way to make one. */
export function Returns({ order }: { order: OrderDetail }): ReactElement | null {
  const { token, returnWindow, returnRequests } = order;
  const [asking, setAsking] = useState(false);
  const withdrawal = useMutation({ mutationFn: (id: string) => withdrawRequest(token, id) });
  const offered = returnWindow?.lines ?? [];
  const excepted = order.products.filter(({ lineId }) => returnWindow?.excepted.includes(lineId));
  if (offered.length + excepted.length + returnRequests.length === 0) return null;

  return (
    <section className="stack" aria-label={t('Returns and exchanges')}>
      <h2>{t('Returns and Exchanges')}</h2>
      {returnRequests.map((request) => (
        <ReturnRequestView
          key={request._id}
          request={request}
          pieces={describeSome(order, request.lines)}
        >
          {request.status === 'requested' && (
            <button
              type="button"
              className="text-action"
              disabled={withdrawal.isPending}
              onClick={() => withdrawal.mutate(request._id)}
            >
              {t('Withdraw this request')}
            </button>
          )}
        </ReturnRequestView>
      ))}
      <FormError message={withdrawal.error?.message} />
      {excepted.length > 0 && (
        <p className="muted">
          {t('These were cut or stitched for you, so they cannot be returned: {pieces}.', {
            pieces: describeSome(order, excepted),
          })}
        </p>
      )}
      {asking && <ReturnForm order={order} offered={offered} onDone={() => setAsking(false)} />}
      {!asking && returnWindow && offered.length > 0 && (
        <>
          <p className="muted">
            {t('You can ask until the end of {lastDay}.', {
              lastDay: formatDate(startOfDay(returnWindow.lastDay)),
            })}
          </p>
          <Button variant="outline" onClick={() => setAsking(true)}>
            {t('Return or Exchange')}
          </Button>
        </>
      )}
    </section>
  );
}
