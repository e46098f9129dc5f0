import type pg from 'pg';

/**
 * The pool as Socket.IO's adapter may use it. The adapter asks for a new connection to listen on
 * whenever it loses one, and never gives the lost one back, which would drain the pool.
 */
export class ListenerPool {
  readonly query: pg.Pool['query'];
  readonly #pool: pg.Pool;
  #giveBack: (() => void) | undefined;
  #closed = false;

  constructor(pool: pg.Pool) {
    this.#pool = pool;
    this.query = pool.query.bind(pool);
  }

  async connect(): Promise<pg.PoolClient> {
    const client = await this.#pool.connect();
    const release = client.release.bind(client);
    this.#giveBack?.();
    this.#giveBack = () => {
      this.#giveBack = undefined;
      client.removeAllListeners('end');
      // Discarded, since a connection that listens is of no use to anyone else.
      release(true);
    };
    client.release = () => undefined;
    if (this.#closed) this.#giveBack();
    return client;
  }

  close(): void {
    this.#closed = true;
    this.#giveBack?.();
  }
}
