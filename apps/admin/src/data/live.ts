import { currentLanguage, t } from '@pallu/messages';
import { formatRupees } from '@pallu/rules';
import { connectSocket, disconnectSocket } from '@pallu/sdk/realtime';
import { useEffect } from 'react';
import { config, queryClient } from './client';
import { notify } from './notify';
import { refreshProducts } from './products';
import { sessionQuery, useSignIn } from './session';

/** A bulk action changes many orders a second, and one fetch serves them all. */
const GATHERING = 250;
let pending: number | undefined;

function refetch(): void {
  pending ??= window.setTimeout(() => {
    pending = undefined;
    void queryClient.invalidateQueries({ queryKey: ['orders'] });
    void refreshProducts();
  }, GATHERING);
}

/** Keeps orders, their badge and stock up to date, and announces each new order. */
export function useLiveOrders(): void {
  const { userId, renewals } = useSignIn();

  // A socket keeps the cookie that it was opened with, so each sign-in needs its own.
  useEffect(() => {
    if (!userId) return;
    const socket = connectSocket(config);
    socket
      .on('connect', refetch)
      .on('disconnect', (reason) => {
        // eslint-disable-next-line pallu/words -- Socket.IO's name for it
        if (reason !== 'io server disconnect') return;
        // The sign-in has ended, or another tab has replaced it.
        void queryClient.invalidateQueries(sessionQuery);
        socket.connect();
      })
      .on('orderChanged', refetch)
      .on('deskChanged', refetch)
      .on('orderWaits', ({ text, texts }) => notify(texts[currentLanguage()] ?? text))
      .on('newOrder', ({ number, total }) => {
        refetch();
        notify(t('New order #{number} for {amount}', { number, amount: formatRupees(total) }));
      });
    return disconnectSocket;
  }, [userId, renewals]);
}
