import type { Migration, MigrationStep } from '../src/platform/db';

interface Watched {
  /** Every column that an entry of Reports is made of. */
  columns: string[];
  /** Selects the order or product of a `ROW`, and the time at which the row counts, if it has one. */
  mark: string;
  /** Its rows make no entries, and only describe those of other tables. */
  onlyUpdates?: true;
}

const WATCHED: Record<string, Watched> = {
  orders: {
    columns: ['confirmed_at', 'status', 'channel', 'source', 'campaign', 'address'],
    mark: 'ROW.id, ROW.confirmed_at',
  },
  order_lines: {
    columns: ['product_id', 'add_on_id', 'unit', 'cost'],
    mark: 'ROW.order_id, null',
    onlyUpdates: true,
  },
  products: { columns: ['category_id'], mark: 'ROW.id, null', onlyUpdates: true },
  lot_products: { columns: ['lot_id'], mark: 'ROW.product_id, null' },
  line_earnings: {
    columns: ['line_id', 'quantity', 'written_off', 'total', 'tax', 'created_at'],
    mark: 'ROW.order_id, ROW.created_at',
  },
  documents: { columns: ['order_id'], mark: 'ROW.order_id, null' },
  payments: {
    columns: ['provider', 'status', 'fee', 'created_at'],
    mark: 'ROW.order_id, ROW.created_at',
  },
  shipments: {
    columns: ['status', 'courier', 'dispatched_at'],
    mark: 'ROW.order_id, ROW.dispatched_at',
  },
  bookings: {
    columns: ['shipment_id', 'status', 'cost', 'created_at'],
    mark: 'ROW.order_id, ROW.created_at',
  },
  courier_charges: {
    columns: ['amount'],
    mark: 'order_id, null from shipments where id = ROW.shipment_id',
  },
};

/** A statement ends at a semicolon that ends a line, so each body stays on one. */
function trigger(table: string, event: string, mark: string, when = ''): MigrationStep {
  const name = `${table}_marks_${event}`;
  const head = `create trigger ${name} after ${event} on ${table} for each row ${when}`;
  // An update marks the time that the row had. The one that it has now is looked up with the mark.
  const row = event === 'insert' ? 'new' : 'old';
  const body = `insert into change_marks select ${mark.replaceAll('ROW', row)};`;
  return {
    sqlite: `${head} begin ${body} end`,
    postgres: `
      create function ${name}() returns trigger language plpgsql as $$ begin ${body} return null; end $$;
      ${head} execute function ${name}()`,
  };
}

function watch([table, { columns, mark, onlyUpdates }]: [string, Watched]): MigrationStep[] {
  const valuesOf = (row: string): string => columns.map((column) => `${row}.${column}`).join(', ');
  const differs = `when ((${valuesOf('old')}) is distinct from (${valuesOf('new')}))`;
  return [
    trigger(table, 'update', mark, differs),
    ...(onlyUpdates ? [] : [trigger(table, 'insert', mark), trigger(table, 'delete', mark)]),
  ];
}

export const dayTotals: Migration = {
  name: '043-day-totals',
  sql: [
    `
    -- A day's entries that are alike in one trait, added up.
    create table day_totals (
      day integer not null, -- when it began
      trait text not null,
      value text not null,
      first integer not null, -- where the first of them stands among all entries
      sales integer not null,
      returns integer not null,
      tax integer not null,
      cost integer not null,
      missing_costs integer not null,
      courier integer not null,
      gateway integer not null,
      missing_courier integer not null,
      missing_gateway integer not null,
      orders integer not null,
      awaiting integer not null,
      parcels integer not null,
      refused integer not null,
      primary key (trait, day, value)
    );

    -- Written by triggers. It has no key, so that no writer waits for another.
    create table change_marks (subject_id text not null, at integer);
    create index change_marks_by_subject on change_marks (subject_id);
    insert into change_marks (subject_id) select id from orders;
    create table stale_days (day integer primary key);

    -- Has all that counting a period's buyers reads.
    create index orders_by_buyer on orders (
      coalesce(customer_id, erased_from), number,
      confirmed_at, status, id, channel, source, campaign, customer_id, erased_from
    ) where confirmed_at is not null;

    -- For the search of orders.
    create index order_lines_by_code on order_lines (upper(code));
    create index payments_by_reference on payments (upper(reference)) where reference is not null;
    `,
    ...Object.entries(WATCHED).flatMap(watch),
  ],
};
