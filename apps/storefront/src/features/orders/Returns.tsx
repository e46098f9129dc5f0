import { Button } from '@mantine/core';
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
    <section className="stack" aria-label="Returns and exchanges">
      <h2>Returns and Exchanges</h2>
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
              Withdraw this request
            </button>
          )}
        </ReturnRequestView>
      ))}
      <FormError message={withdrawal.error?.message} />
      {excepted.length > 0 && (
        <p className="muted">
          Cut or stitched for you, and so not returnable: {describeSome(order, excepted)}.
        </p>
      )}
      {asking && <ReturnForm order={order} offered={offered} onDone={() => setAsking(false)} />}
      {!asking && returnWindow && offered.length > 0 && (
        <>
          <p className="muted">
            You can ask until the end of {formatDate(startOfDay(returnWindow.lastDay))}.
          </p>
          <Button variant="outline" onClick={() => setAsking(true)}>
            Return or Exchange
          </Button>
        </>
      )}
    </section>
  );
}
