import type { Migration } from '../src/platform/db';

export const counter: Migration = {
  name: '054-counter',
  sql: `
    create table stalls (
      id text primary key,
      opened_by text not null,
      closed_at integer,
      created_at integer not null
    );

    create table stall_pieces (
      stall_id text not null references stalls (id),
      variant_id text not null,
      product_id text not null,
      line text not null,
      price integer not null,
      held integer not null,
      primary key (stall_id, variant_id)
    );
    create index stall_pieces_held on stall_pieces (product_id) where held > 0;

    create table day_closings (
      day text primary key,
      opening_cash integer not null,
      cash integer not null,
      cash_counted integer not null,
      upi integer not null,
      upi_counted integer not null,
      note text not null,
      closed_by text not null,
      created_at integer not null
    );
  `,
};
