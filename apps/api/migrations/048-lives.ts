import type { Migration } from '../src/platform/db';

export const lives: Migration = {
  name: '048-lives',
  sql: `
    create table lives (
      id text primary key,
      slug text not null unique,
      title text not null,
      lot_id text,
      showing integer not null,
      hold_hours integer not null,
      ended_at integer,
      created_at integer not null
    );

    create table live_pieces (
      live_id text not null references lives (id),
      number integer not null,
      product_id text not null,
      waits integer not null,
      primary key (live_id, number)
    );

    create table live_buyers (
      id text primary key,
      live_id text not null references lives (id),
      name text not null,
      phone text not null,
      locale text not null,
      key_hash text,
      ip_hash text,
      campaign text not null,
      order_id text
    );
    create index live_buyers_by_live on live_buyers (live_id);
    create index live_buyers_by_key on live_buyers (key_hash);

    create table live_claims (
      id text primary key,
      live_id text not null references lives (id),
      buyer_id text not null references live_buyers (id),
      number integer not null,
      product_id text not null,
      variant_id text not null,
      quantity integer not null,
      turn integer not null,
      status text not null,
      line_id text,
      booked_at integer,
      billed integer not null,
      own_shipping integer not null default 0,
      created_at integer not null
    );
    create index live_claims_by_live on live_claims (live_id, status);
    create index live_claims_by_buyer on live_claims (buyer_id);
    create index live_claims_by_line on live_claims (line_id);
    create index live_claims_by_product on live_claims (product_id, turn);
    create index live_claims_queued on live_claims (created_at) where status = 'queued';
  `,
};
