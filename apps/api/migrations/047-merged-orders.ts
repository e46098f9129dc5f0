import type { Migration, MigrationStep } from '../src/platform/db';

/** Reports groups these rows by their order's source, so the order that gains one is marked. */
function watchMoves(table: string): MigrationStep {
  const name = `${table}_marks_move`;
  const head = `create trigger ${name} after update of order_id on ${table} for each row`;
  const body = 'insert into change_marks select new.order_id, null;';
  return {
    sqlite: `${head} begin ${body} end`,
    postgres: `
      create function ${name}() returns trigger language plpgsql as $$ begin ${body} return null; end $$;
      ${head} execute function ${name}()`,
  };
}

export const mergedOrders: Migration = {
  name: '047-merged-orders',
  sql: [
    `
    alter table orders add column merged_into text;
    create index orders_merged on orders (merged_into) where merged_into is not null;
    alter table orders add column waits integer not null default 0;
    alter table money_movements add column carried integer not null default 0;
    `,
    ...['line_earnings', 'payments', 'documents'].map(watchMoves),
  ],
};
