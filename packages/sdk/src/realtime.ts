import { io, type Socket } from 'socket.io-client';
import type { LivePage, LivePiece } from './generated/models';

type LivePieceStock = Pick<LivePiece, 'number' | 'price' | 'variants'>;

/** One that is missed loses nothing: fetch again on `connect`. */
export interface ServerEvents {
  /** To staff, once an order is confirmed. */
  newOrder: (order: { _id: string; number: number; total: number }) => void;
  /** To staff, when an order changes in any other way. */
  orderChanged: (order: { _id: string }) => void;
  /** To staff, when a shopper gives a UPI reference or asks for a return. */
  orderWaits: (order: { _id: string; text: string; texts: Record<string, string> }) => void;
  /** To staff, when a live's claims or its piece on show change. */
  deskChanged: (live: { _id: string }) => void;
  /** After `watchLive`: every part of that live's page that can change, and then each that does. */
  liveChanged: (
    slug: string,
    parts: (LivePieceStock | Pick<LivePage, 'showing' | 'ended' | 'holdHours'>)[],
  ) => void;
  /** To everyone, when staff ask open pages to reload. */
  refresh: () => void;
}

export interface ClientEvents {
  /** One live at a time, or `null` for none. Send it again after each `connect`. */
  watchLive: (slug: string | null) => void;
}

export type PalluSocket = Socket<ServerEvents, ClientEvents>;

export interface SocketOptions {
  /** The API's origin. */
  apiUrl: string;
  /** Outside a browser: a signed-in client's `cookie`, to hear staff events. */
  cookie?: string;
  /** Outside a browser: an API key, to hear what its permissions show. Revoking it closes the socket. */
  apiKey?: string;
}

const WAKE_EVENTS = ['focus', 'online'];

let shared: PalluSocket | undefined;

/** After its five attempts the socket rests, until the page is looked at or the network returns. */
function wake(): void {
  if (shared && !shared.connected) shared.disconnect().connect();
}

/** Opens the one shared socket. A second call only logs a warning, and returns the same socket. */
export function connectSocket({ apiUrl, cookie, apiKey }: SocketOptions): PalluSocket {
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
    ...(apiKey && { extraHeaders: { authorization: `Bearer ${apiKey}` } }),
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
