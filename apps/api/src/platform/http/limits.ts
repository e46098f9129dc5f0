import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { Readable } from 'node:stream';
import { msg } from '@pallu/messages';
import { MAX_PICTURE_BYTES, MINUTE } from '@pallu/rules';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { ShopError } from '../errors';
import { Lane, type Place } from './lane';

const MB = 1024 * 1024;
/** How long a client may send or read nothing while the server waits for it. */
const SILENCE = MINUTE / 2;
/** For a whole body or answer, its wait in line included. */
const LONGEST_TRANSFER = 10 * MINUTE;
const MOST_CONNECTIONS = 4000;
/** Up to these sizes nothing waits, so a checkout is never in line behind an upload. */
const SMALL = { body: 32 * 1024, answer: MB };
/** What an answer counts as if it is made while it is read. */
const STREAMED = 4 * MB;

/** Who is asking. Staff have room of their own, which no stranger can fill. */
type Whose = (request: FastifyRequest) => { network: string; isStaff: boolean };

function limitConnections(server: Server): void {
  server.requestTimeout = LONGEST_TRANSFER;
  server.timeout = SILENCE;

  // The one that asked longest ago makes way: refusing the newest would let idle ones shut the shop.
  const open = new Set<Socket>();
  server.on('connection', (socket: Socket) => {
    open.add(socket.once('close', () => open.delete(socket)));
    const [oldest] = open;
    if (open.size > MOST_CONNECTIONS && oldest) open.delete(oldest.destroy());
  });

  server.on('request', (request: IncomingMessage, response: ServerResponse) => {
    const { socket } = request;
    if (open.delete(socket)) open.add(socket);
    response.on('timeout', () => {
      const owesBody = !request.complete && request.readableLength === 0;
      if (owesBody || socket.writableLength > 0) socket.destroy();
      // The silence is the server's own.
      else socket.setTimeout(SILENCE);
    });
  });
}

/** The most that reading it can take. */
function bytesOfBody(request: FastifyRequest): number {
  const { 'content-length': length, 'content-type': type = '' } = request.headers;
  if (length === undefined && !request.headers['transfer-encoding']) return 0;
  if (/^\s*multipart\//i.test(type)) return Number(length ?? MAX_PICTURE_BYTES);
  return Math.min(Number(length ?? Infinity), request.routeOptions.bodyLimit);
}

function bytesOfAnswer(payload: unknown): number {
  return typeof payload === 'string' || Buffer.isBuffer(payload) ? payload.length : 0;
}

function busy(): ShopError {
  const message = msg('The shop is very busy just now. Please try again in a minute.');
  return new ShopError(503, 'busy', message, { retryAfter: 60 });
}

/** Joins a lane. A place is given up `grace` milliseconds after its connection closes, if not before. */
function takeTurn(
  lane: Lane,
  socket: Socket,
  wanted: { network: string; bytes: number; canWait: boolean; grace: number },
): { isIn: Promise<boolean>; leave: () => void } {
  const place: Place = { ...wanted, settle: () => undefined };
  const isIn = new Promise<boolean>((resolve) => (place.settle = resolve));
  let timer = setTimeout(() => socket.destroy(), LONGEST_TRANSFER).unref();
  function closed(): void {
    clearTimeout(timer);
    timer = setTimeout(leave, wanted.grace).unref();
  }
  function leave(): void {
    clearTimeout(timer);
    socket.off('close', closed);
    lane.leave(place);
  }
  if (socket.destroyed) closed();
  else socket.once('close', closed);
  lane.join(place, wanted.canWait);
  return { isIn, leave };
}

/**
 * Bounds a server's connections, large bodies and long answers, in time and in how many run at once.
 * It goes by sizes alone, so no route has to ask for it.
 */
export function addLimits(
  app: FastifyInstance,
  whose: Whose = ({ ip }) => ({ network: ip, isStaff: false }),
): void {
  limitConnections(app.server);
  const bodies = new Lane({ room: 32 * MB, share: 16 * MB });
  const answers = new Lane({ room: 32 * MB, share: 16 * MB });
  const staff = new Lane({ room: 48 * MB, share: 48 * MB });
  const leavers = new WeakMap<FastifyRequest, () => void>();

  // A body waits unread, and so takes no memory.
  app.addHook('preParsing', (request, _reply, _payload, done) => {
    const bytes = bytesOfBody(request);
    if (bytes <= SMALL.body) {
      done();
      return;
    }
    const { network, isStaff } = whose(request);
    const { socket } = request;
    // Its handler has it in memory until it answers, even if the sender has gone.
    const wanted = { network, bytes, canWait: true, grace: SILENCE };
    const { isIn, leave } = takeTurn(isStaff ? staff : bodies, socket, wanted);
    leavers.set(request, leave);
    void isIn.then((mayRead) => done(mayRead && !socket.destroyed ? null : busy()));
  });

  app.addHook('onSend', (request, reply, payload, done) => {
    leavers.get(request)?.();
    // A file comes with its length, and costs no more than its connection.
    const isStreamed =
      payload instanceof Readable && reply.statusCode === 200 && !reply.hasHeader('content-length');
    // Fastify would make all of it, only to throw it away.
    if (isStreamed && request.method === 'HEAD') payload.destroy();
    const bytes = isStreamed ? STREAMED : bytesOfAnswer(payload);
    // Whoever has changed something is always told so.
    if (request.method !== 'GET' || bytes <= SMALL.answer) {
      done();
      return;
    }

    const { network, isStaff } = whose(request);
    // An answer that is already made would take its memory in line too.
    const wanted = { network, bytes, canWait: isStreamed || isStaff, grace: 0 };
    const { isIn, leave } = takeTurn(isStaff ? staff : answers, request.socket, wanted);
    reply.raw.once('close', leave);
    void isIn.then((maySend) => {
      if (!maySend && isStreamed) payload.destroy();
      if (maySend) done();
      else done(busy());
    });
  });
}
