import type { Migration } from '../src/platform/db';

export const lots: Migration = {
  name: '008-lots',
  sql: `
    create table lots (
      id text primary key,
      sheet text not null, -- its title, shared details and pieces, as the seller last saved them
      slug text unique, -- with opens_at, null until it is published
      opens_at integer,
      opened_at integer,
      created_at integer not null
    );

    create table lot_photos (
      lot_id text not null references lots on delete cascade,
      key text not null, -- chosen by the sender, so that sending a photo again adds nothing
      image text not null,
      colours text not null,
      primary key (lot_id, key)
    );

    create table lot_products (
      lot_id text not null references lots,
      position integer not null,
      product_id text not null references products,
      primary key (lot_id, position)
    );
  `,
};
