import { sql } from 'kysely';
import { chunks } from '../src/platform/collections';
import type { Migration, Tx } from '../src/platform/db';
import { newId } from '../src/platform/ids';

interface Issued {
  orderId: string;
  originalId: string | null;
  content: string;
  issuedAt: number;
}

interface Figures {
  lineId: string;
  quantity: number;
  total: number;
  tax: number;
}

type Entry = Figures & Pick<Issued, 'orderId' | 'issuedAt'>;

/** An invoice that was credited and issued again at one instant cancels out. */
function entriesOf(documents: Issued[]): Entry[] {
  const entries = new Map<string, Entry>();
  for (const { orderId, originalId, content, issuedAt } of documents) {
    for (const line of (JSON.parse(content) as { lines: Figures[] }).lines) {
      const { lineId } = line;
      const key = `${lineId} ${issuedAt}`;
      const entry = entries.get(key) ?? {
        orderId,
        lineId,
        issuedAt,
        quantity: 0,
        total: 0,
        tax: 0,
      };
      for (const figure of ['quantity', 'total', 'tax'] as const)
        entry[figure] += originalId ? -line[figure] : line[figure];
      entries.set(key, entry);
    }
  }
  return [...entries.values()].filter(({ quantity, total, tax }) => quantity || total || tax);
}

async function fillFromDocuments(tx: Tx): Promise<void> {
  const { rows: orders } = await sql<Pick<Issued, 'orderId'>>`
    select distinct order_id from documents`.execute(tx);
  for (const some of chunks(orders, 200)) {
    const { rows } = await sql<Issued>`
      select order_id, original_id, content, issued_at from documents
      where order_id in (${sql.join(some.map(({ orderId }) => orderId))}) order by id`.execute(tx);
    for (const entries of chunks(entriesOf(rows), 500)) {
      const values = entries.map(
        ({ orderId, lineId, quantity, total, tax, issuedAt }) =>
          sql`(${sql.join([newId(), orderId, lineId, quantity, 0, total, tax, issuedAt])})`,
      );
      await sql`insert into line_earnings values ${sql.join(values)}`.execute(tx);
    }
  }
}

export const earnings: Migration = {
  name: '023-earnings',
  sql: `
    alter table order_lines add column cost integer; -- of a piece or a metre, on the day; null if unknown
    alter table orders add column source text not null default ''; -- where the shopper came from
    alter table orders add column campaign text not null default '';
    alter table payments add column fee integer; -- what the gateway kept, if it said

    -- What each change did to an order's line in the books. A return is negative.
    create table line_earnings (
      id text primary key,
      order_id text not null references orders,
      line_id text not null references order_lines,
      quantity integer not null,
      written_off integer not null, -- came back, but cannot be sold again
      total integer not null,
      tax integer not null,
      created_at integer not null
    );
    create index line_earnings_by_order on line_earnings (order_id);
    create index line_earnings_by_time on line_earnings (created_at, id);

    create index orders_by_confirmation on orders (confirmed_at, id) where confirmed_at is not null;
    create index payments_by_time on payments (created_at, id);
    create index bookings_by_time on bookings (created_at, id);
    create index lot_products_by_product on lot_products (product_id);
  `,
  fill: fillFromDocuments,
};
