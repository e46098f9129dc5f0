import { sql } from 'kysely';
import { chunks } from '../src/platform/collections';
import type { Migration } from '../src/platform/db';
import { sha256 } from '../src/platform/ids';

interface KeyedOrder {
  id: string;
  idempotencyKey: string;
  requestHash: string;
  createdAt: number;
}

/** Gathers the keys that orders, their events and products each kept in a way of their own. */
export const requestKeys: Migration = {
  name: '012-request-keys',
  sql: `
    create table request_keys (
      scope text not null,
      key_hash text not null,
      request_hash text not null,
      subject_id text not null,
      summary text not null,
      created_at integer not null,
      primary key (scope, key_hash)
    );

    -- Both had the form kind:<64 digits of the key's hash>/<64 of the request's>.
    insert into request_keys
      select kind || ':' || order_id, substr(dedupe_key, 8, 64), substr(dedupe_key, 73), order_id, note, created_at
      from order_events where kind in ('refund', 'return') and dedupe_key is not null;
    update order_events set dedupe_key = null where kind in ('refund', 'return');

    insert into request_keys
      select 'product', substr(source_key, 9, 64), substr(source_key, 74), id, name, created_at
      from products where source_key like 'request:%/%' and length(source_key) = 137;
    update products set source_key = null where source_key like 'request:%/%' and length(source_key) = 137;
  `,
  async fill(tx) {
    const { rows } = await sql<KeyedOrder>`
      select id, idempotency_key, request_hash, created_at from orders where idempotency_key is not null`.execute(
      tx,
    );
    for (const batch of chunks(rows, 500)) {
      const values = batch.map(
        ({ id, idempotencyKey, requestHash, createdAt }) =>
          sql`('order', ${sha256(idempotencyKey)}, ${requestHash}, ${id}, '', ${createdAt})`,
      );
      await sql`insert into request_keys values ${sql.join(values)}`.execute(tx);
    }
  },
};
