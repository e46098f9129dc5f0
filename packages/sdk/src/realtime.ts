import { io, type Socket } from 'socket.io-client';

/** Events are hints to fetch again: one that is missed loses nothing. */
export interface ServerEvents {
  /** To staff, once an order is confirmed. */
  newOrder: (order: { _id: string; number: number; total: number }) => void;
  /** To staff, when an order changes in any other way. */
  orderChanged: (order: { _id: string }) => void;
  /** To staff, when a shopper gives a UPI reference or asks for a return. */
  orderWaits: (order: { _id: string; text: string; texts: Record<string, string> }) => void;
  /** To staff, as a user's import is written: how many of the file's products are dealt with. */
  /** To everyone, when staff ask open pages to reload. */
  refresh: () => void;
}

export type PalluSocket = Socket<ServerEvents, Record<string, never>>;

export interface SocketOptions {
  /** The API's origin. */
  apiUrl: string;
  /** Outside a browser: a signed-in client's `cookie`, to hear staff events. */
  cookie?: string;
}

const WAKE_EVENTS = ['focus', 'online'];

let shared: PalluSocket | undefined;

/** After its five attempts the socket rests, until the page is looked at or the network returns. */
function wake(): void {
  if (shared && !shared.connected) shared.disconnect().connect();
}

/** Opens the one shared socket. A second call only logs a warning, and returns the same socket. */
export function connectSocket({ apiUrl, cookie }: SocketOptions): PalluSocket {
  if (shared) {
    console.warn('Socket already connected.');
    return shared;
  }
  shared = io(apiUrl, {
    forceNew: true,
    transports: ['websocket', 'polling'],
    tryAllTransports: true,
    withCredentials: true,
    reconnection: true,
    reconnectionAttempts: 5,
    reconnectionDelay: 1000,
    ...(cookie && { extraHeaders: { cookie } }),
  });
  if (typeof window !== 'undefined') for (const event of WAKE_EVENTS) addEventListener(event, wake);
  return shared;
}

/** The shared socket. Fetch again on its `connect` event: whatever happened meanwhile was missed. */
export function getSocket(): PalluSocket {
  if (!shared) throw new Error('Socket not initialized. Call connectSocket() first.');
  return shared;
}

/** Closes the shared socket, as after signing out. `connectSocket` then opens a new one. */
export function disconnectSocket(): void {
  shared?.disconnect();
  shared = undefined;
  if (typeof window !== 'undefined')
    for (const event of WAKE_EVENTS) removeEventListener(event, wake);
}
