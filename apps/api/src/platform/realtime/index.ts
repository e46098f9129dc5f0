import type { IncomingMessage, Server as HttpServer } from 'node:http';
import { isStaff, may, type Permission, type Powers } from '@pallu/rules';
import { createAdapter } from '@socket.io/postgres-adapter';
import type pg from 'pg';
import type { Logger } from 'pino';
import { Server, type Socket } from 'socket.io';
import type { Database } from '../db';
import { callerOf, identify, keyIn, readCookie, type Credentials, type Origins } from '../http';
import { Feeds, type ReadFeeds } from './feeds';
import { ListenerPool } from './listener-pool';

/** Events are hints to fetch again; a client that misses one loses nothing. */
export interface StaffEvents {
  newOrder: { _id: string; number: number; total: number };
  orderChanged: { _id: string };
  deskChanged: { _id: string };
  orderWaits: { _id: string; text: string; texts: Record<string, string> };
}

type StaffEvent = keyof StaffEvents;

const NEEDS: Record<StaffEvent, Permission> = {
  newOrder: 'orders',
  orderChanged: 'pack',
  deskChanged: 'orders',
  orderWaits: 'orders',
};

interface BetweenProcesses {
  staffEvents(events: [StaffEvent, unknown][]): void;
}

type ToClients = Record<StaffEvent, (payload: unknown) => void> & { refresh(): void };

interface RealtimeOptions {
  db: Database;
  log: Logger;
  origins: Origins;
  credentials: Credentials;
  readFeeds: ReadFeeds;
}

/** Sockets that were staff's when they opened. Whether one still is, is asked at every event, and this often. */
const STAFF = 'staff';
const RECHECK_EVERY = 2000;

/** Beyond this only staff connect. A shopper without a socket misses `refresh`, and her live's page asks for itself. */
const MOST_SOCKETS = 2500;

/** Each message to the other processes is a commit, so those of this many milliseconds go as one. */
const GATHERING = 50;

export class Realtime {
  readonly #io: Server<{ watchLive(slug: unknown): void }, ToClients, BetweenProcesses>;
  readonly #options: RealtimeOptions;
  readonly #feeds: Feeds;
  readonly #gathered: [StaffEvent, unknown][] = [];
  readonly #staffHandshakes = new WeakSet<IncomingMessage>();
  #rechecking: NodeJS.Timeout | undefined;
  #gathering: NodeJS.Timeout | undefined;
  #pool: ListenerPool | undefined;

  constructor(options: RealtimeOptions) {
    const { origins } = options;
    this.#options = options;
    this.#io = new Server({
      serveClient: false,
      maxHttpBufferSize: 1024,
      cors: { origin: [origins.shopUrl, origins.adminUrl], credentials: true },
      allowRequest: (request, done) => {
        this.#admits(request).then(
          (isAdmitted) => done(null, isAdmitted),
          () => done(null, false),
        );
      },
    });
    this.#feeds = new Feeds(this.#io, options.db, options.readFeeds, this.#report);
    this.#io.on('connection', (socket) => {
      socket.on('watchLive', (slug) => this.#feeds.watch(socket, slug));
      if (this.#staffHandshakes.has(socket.request)) void socket.join(STAFF);
    });
    this.#io.on('staffEvents', (events) => {
      for (const [event, payload] of events) this.#tellLocalStaff(event, payload);
    });
  }

  /** Until then it holds no connection, so a command that only looks at the shop can end. */
  attach(server: HttpServer): void {
    const { db } = this.#options;
    this.#pool = db.pool && new ListenerPool(db.pool);
    if (this.#pool) {
      // The adapter uses no more of a pool than this one has.
      const pool = this.#pool as unknown as pg.Pool;
      this.#io.adapter(createAdapter(pool, { errorHandler: this.#report }));
    }
    this.#io.attach(server);
    this.#rechecking = setInterval(() => this.#withStaff(), RECHECK_EVERY).unref();
  }

  tellStaff<Event extends StaffEvent>(event: Event, payload: StaffEvents[Event]): void {
    this.#tellLocalStaff(event, payload);
    if (!this.#pool) return;
    this.#gathered.push([event, payload]);
    this.#gathering ??= setTimeout(() => this.#tellOtherProcesses(), GATHERING);
  }

  askPagesToRefresh(): void {
    this.#io.emit('refresh');
  }

  /** Closes the transports rather than saying goodbye, so that clients reconnect after a restart. */
  async close(): Promise<void> {
    clearTimeout(this.#gathering);
    clearInterval(this.#rechecking);
    this.#feeds.close();
    this.#io.engine.close();
    await this.#io.sockets.adapter.close();
    this.#pool?.close();
  }

  async #admits(request: IncomingMessage): Promise<boolean> {
    const { origins, credentials } = this.#options;
    const caller = callerOf(request.headers, origins);
    if (caller === 'foreign') return false;
    const { headers } = request;
    if (caller !== 'shop' && (keyIn(headers) ?? readCookie(headers, 'session', origins))) {
      const visitor = await identify(headers, origins, credentials);
      // It would wait for ever for events that it cannot be sent.
      if (!visitor) return false;
      if (isStaff(visitor.role)) this.#staffHandshakes.add(request);
    }
    return this.#staffHandshakes.has(request) || this.#io.engine.clientsCount < MOST_SOCKETS;
  }

  #tellOtherProcesses(): void {
    this.#gathering = undefined;
    this.#io.serverSideEmit('staffEvents', this.#gathered.splice(0));
  }

  #tellLocalStaff(event: StaffEvent, payload: unknown): void {
    this.#withStaff((socket, role) => may(role, NEEDS[event]) && socket.emit(event, payload));
  }

  /** Closes each socket whose sign-in, role or key has ended. */
  #withStaff(act?: (socket: Pick<Socket<object, ToClients>, 'emit'>, role: Powers) => void): void {
    const { origins, credentials } = this.#options;
    for (const id of this.#io.sockets.adapter.rooms.get(STAFF) ?? []) {
      const socket = this.#io.sockets.sockets.get(id);
      if (!socket) continue;
      identify(socket.handshake.headers, origins, credentials)
        .then((visitor) => {
          if (visitor && isStaff(visitor.role)) act?.(socket, visitor.role);
          else socket.disconnect(true);
        })
        .catch(this.#report);
    }
  }

  readonly #report = (error: unknown): void => {
    this.#options.log.warn({ err: error }, 'A live event was not delivered');
  };
}
