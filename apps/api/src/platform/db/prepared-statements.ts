import type { PostgresPool, PostgresPoolClient } from 'kysely';
import { LRUCache } from 'lru-cache';
import type pg from 'pg';
import { isStalePlan } from './failures';
import { pipelined } from './pipeline';

// Each connection keeps every statement that it has prepared, so bulk writes and rare shapes go unnamed.
const MAX_STATEMENTS = 400;
const MAX_VALUES = 200;
/** Or the migrations, which run once, would take every name. */
const USES_BEFORE_NAMING = 3;

/** The pool, with statements prepared once a connection. Parsing and planning were half of PostgreSQL's work. */
export function preparing(pool: pg.Pool): PostgresPool {
  const names = new Map<string, string>();
  const uses = new LRUCache<string, number>({ max: MAX_STATEMENTS });
  const clients = new WeakMap<pg.PoolClient, PostgresPoolClient>();
  let named = 0;

  function nameOf(text: string, values: unknown[]): string | undefined {
    // A text of several statements cannot be prepared.
    if (names.has(text) || text.includes(';') || values.length > MAX_VALUES) return names.get(text);
    const count = (uses.get(text) ?? 0) + 1;
    uses.set(text, count);
    if (count >= USES_BEFORE_NAMING && names.size < MAX_STATEMENTS)
      names.set(text, `pallu_${++named}`);
    return names.get(text);
  }

  function wrap(client: pg.PoolClient): PostgresPoolClient {
    async function query(text: string, values: unknown[]): Promise<pg.QueryResult> {
      try {
        return await client.query({ text, values, name: nameOf(text, values) });
      } catch (error) {
        // Another process has migrated a table, so all is prepared anew.
        if (isStalePlan(error)) names.clear();
        throw error;
      }
    }
    return {
      // Kysely's other form of `query` takes a cursor, which nothing here uses.
      query: pipelined(client, query) as unknown as PostgresPoolClient['query'],
      // The pool gives a client a new `release` each time that it lends it.
      release: (...discard) => client.release(...discard),
    };
  }

  return {
    end: () => pool.end(),
    async connect() {
      const client = await pool.connect();
      const wrapped = clients.get(client) ?? wrap(client);
      clients.set(client, wrapped);
      return wrapped;
    },
  };
}
