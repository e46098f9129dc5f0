import { connectSocket, type PalluSocket } from '@pallu/sdk/realtime';
import { origins } from './client';
import { queryClient } from './query-client';

const SECOND = 1000;

/** A reload must not take away what the shopper has typed, or cut off an order on its way. */
function isBusy(): boolean {
  const fields = document.querySelectorAll<HTMLInputElement>(
    'form :is(input, textarea):not([type=radio], [type=checkbox]), .plain-input[name]',
  );
  return queryClient.isMutating() > 0 || [...fields].some(({ value }) => value !== '');
}

let socket: PalluSocket | undefined;

/** Reloads when staff ask for it, and fetches again after a time without a connection. */
export function listenForUpdates(): PalluSocket {
  if (socket) return socket;
  socket = connectSocket({ apiUrl: origins().apiUrl });
  let missedSome = false;
  socket.on('disconnect', () => (missedSome = true));
  socket.on('connect', () => {
    if (missedSome) void queryClient.invalidateQueries();
  });
  return socket.once('refresh', function reloadWhenFree() {
    if (isBusy()) setTimeout(reloadWhenFree, SECOND);
    else location.reload();
  });
}
