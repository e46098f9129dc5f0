import type { Server, Socket } from 'socket.io';
import type { Database } from '../db';
import { editionOf } from '../edition';

/** For each name that exists, the parts of something that anyone may see. */
export type ReadFeeds = (names: string[]) => Promise<Map<string, object[]>>;

const LOOK_EVERY = 150;
const ROOM = 'feed:';

/**
 * Sends watchers the parts that have changed, since thousands who were told to fetch would come at once.
 * Each process looks at the database for itself, so no change has to be announced.
 */
export class Feeds {
  readonly #io: Server;
  readonly #db: Database;
  readonly #read: ReadFeeds;
  readonly #report: (error: unknown) => void;
  #sent = new Map<string, object[]>();
  #edition = '';
  #timer: NodeJS.Timeout | undefined;
  #isClosed = false;

  constructor(io: Server, db: Database, read: ReadFeeds, report: (error: unknown) => void) {
    this.#io = io;
    this.#db = db;
    this.#read = read;
    this.#report = report;
  }

  /** In place of whatever it watched. It gets all the parts first. */
  watch(socket: Socket, name: unknown): void {
    for (const room of socket.rooms) if (room.startsWith(ROOM)) void socket.leave(room);
    if (typeof name !== 'string' || name.includes('\0')) return;
    void socket.join(ROOM + name);
    const parts = this.#sent.get(name);
    if (parts) socket.emit('liveChanged', name, parts);
    else this.#edition = '';
    this.#lookSoon();
  }

  close(): void {
    this.#isClosed = true;
    clearTimeout(this.#timer);
  }

  #lookSoon(): void {
    if (this.#isClosed) return;
    this.#timer ??= setTimeout(() => {
      void this.#look()
        .catch(this.#report)
        .finally(() => {
          this.#timer = undefined;
          if (this.#watched().length > 0) this.#lookSoon();
          else this.#sent.clear();
        });
    }, LOOK_EVERY);
  }

  #watched(): string[] {
    const rooms = [...this.#io.sockets.adapter.rooms.keys()];
    return rooms.flatMap((room) => (room.startsWith(ROOM) ? room.slice(ROOM.length) : []));
  }

  async #look(): Promise<void> {
    const edition = await editionOf(this.#db);
    if (edition === this.#edition) return;
    this.#edition = edition;
    const feeds = await this.#read(this.#watched());
    for (const [name, parts] of feeds) {
      const known = new Set(this.#sent.get(name)?.map((part) => JSON.stringify(part)));
      const changed = parts.filter((part) => !known.has(JSON.stringify(part)));
      if (changed.length > 0) this.#io.local.to(ROOM + name).emit('liveChanged', name, changed);
    }
    this.#sent = feeds;
  }
}
