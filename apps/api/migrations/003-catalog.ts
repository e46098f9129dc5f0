import { sql } from 'kysely';
import type { Migration } from '../src/platform/db';
import { newId } from '../src/platform/ids';

const FIRST_CATEGORIES = [
  'Cotton',
  'Silk',
  'Crape',
  'Kota',
  'Georgette',
  'Tusser',
  'Handlooms',
  'new-arrivals',
  'ceo-collections',
];

export const catalog: Migration = {
  name: '003-catalog',
  sql: `
    create table tax_rates (
      tax_class text not null,
      valid_from text not null, -- a day in India, as YYYY-MM-DD
      rate integer not null, -- hundredths of a percent
      threshold integer, -- the value per piece, before tax, above which rate_above applies
      rate_above integer,
      primary key (tax_class, valid_from)
    );
    insert into tax_rates values
      ('fabric', '2025-09-22', 500, null, null),
      ('garment', '2025-09-22', 500, 250000, 1800),
      ('jewellery', '2025-09-22', 300, null, null),
      ('other', '2025-09-22', 1800, null, null);

    create table categories (
      id text primary key,
      name text not null,
      slug text not null unique,
      image text not null
    );

    create table products (
      id text primary key,
      slug text not null unique,
      code text not null unique,
      source_key text unique, -- the handle or id that an imported file gave it
      name text not null,
      category_id text references categories on delete set null, -- null only once archived
      description text not null,
      status text not null check (status in ('draft', 'live', 'archived')),
      featured integer not null,
      unit text not null check (unit in ('piece', 'metre')),
      min_length integer,
      length_step integer,
      option_name text not null,
      tax_class text not null,
      hsn text not null,
      image text not null,
      extra_images text not null,
      colours text not null,
      details text not null,
      created_at integer not null,
      updated_at integer not null
    );
    create index products_by_category on products (category_id);

    -- Every slug ever given out, so that an old link never opens another product.
    create table product_slugs (
      slug text primary key,
      product_id text not null references products
    );
    create index product_slugs_by_product on product_slugs (product_id);

    create table product_collections (
      product_id text not null references products,
      category_id text not null references categories on delete cascade,
      primary key (product_id, category_id)
    );

    create table variants (
      id text primary key,
      product_id text not null references products,
      position integer not null,
      title text not null,
      sku text not null,
      price integer not null check (price >= 0),
      list_price integer,
      removed_at integer
    );
    create index variants_by_product on variants (product_id);

    create table stock_levels (
      variant_id text primary key references variants,
      counted integer not null,
      quantity integer not null check (quantity >= 0)
    );

    create table stock_movements (
      id text primary key,
      variant_id text not null references variants,
      change integer not null,
      balance integer not null,
      reason text not null,
      order_id text,
      actor_id text,
      created_at integer not null
    );
    create index stock_movements_by_variant on stock_movements (variant_id, id);

    create table add_ons (
      id text primary key,
      name text not null,
      description text not null,
      price integer not null check (price >= 0),
      tax_class text not null,
      hsn text not null,
      extra_days integer not null,
      measurements text not null, -- the labels of the fields to fill in
      category_ids text not null,
      product_ids text not null,
      removed_at integer
    );
  `,
  async fill(tx) {
    for (const name of FIRST_CATEGORIES) {
      await sql`insert into categories values (${newId()}, ${name}, ${name.toLowerCase()}, '')`.execute(
        tx,
      );
    }
  },
};
