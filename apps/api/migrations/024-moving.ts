import type { Migration } from '../src/platform/db';

export const moving: Migration = {
  name: '024-moving',
  sql: `
    -- What each source last said of a product or a variant, so that saying it again changes nothing.
    create table statements (
      subject_id text not null,
      source text not null,
      cells text not null,
      primary key (subject_id, source)
    );
    insert into statements
    select variant_id,
      case when source_key like 'shopify:%' then 'shopify'
        when source_key like 'woocommerce:%' then 'woocommerce' else 'sheet' end,
      '{"stock":' || statement || '}'
    from imported_stock
    join variants on variants.id = variant_id join products on products.id = product_id;
    drop table imported_stock;
    create index variants_by_sku on variants (sku);

    create table column_mappings (
      headings_hash text primary key,
      mapping text not null
    );

    create table moves (
      id text primary key,
      actor_id text not null,
      state text not null,
      choices text not null,
      revision integer not null,
      undone integer not null,
      kept integer not null,
      created_at integer not null
    );

    create table move_files (
      id text primary key,
      move_id text not null references moves on delete cascade,
      name text not null,
      choices text not null,
      kind text, -- null if it cannot be used
      position integer not null,
      verdict text not null, -- its preview, and later its report
      row_count integer not null,
      rows_done integer not null,
      finished integer not null
    );
    create index move_files_by_move on move_files (move_id);

    -- A file's bytes, compressed and in base64, until its move has run.
    create table move_chunks (
      file_id text not null references move_files on delete cascade,
      position integer not null,
      content text not null,
      primary key (file_id, position)
    );

    create table move_steps (
      file_id text not null references move_files on delete cascade,
      position integer not null,
      outcome text not null,
      primary key (file_id, position)
    );

    create table move_changes (
      id text primary key,
      move_id text not null references moves on delete cascade,
      kind text not null,
      subject_id text not null,
      previous text not null,
      result text not null
    );
    create unique index move_changes_once on move_changes (move_id, kind, subject_id);
    create index move_changes_in_order on move_changes (move_id, id);

    create index customers_by_email on customers (email);

    create table past_profiles (
      customer_id text primary key references customers on delete cascade,
      profile text not null
    );

    create table past_orders (
      id text primary key,
      key text not null unique,
      customer_id text references customers on delete cascade,
      filed_under text, -- the customer before any merge
      placed_at integer not null,
      stands integer not null,
      spent integer not null, -- 0 unless it was paid in rupees
      details text not null
    );
    create index past_orders_by_customer on past_orders (customer_id, placed_at, stands, spent);
    create index past_orders_by_time on past_orders (placed_at, id);

    create table redirects (
      path text primary key,
      target text not null
    );

    create table missed_links (
      path text primary key,
      times integer not null,
      last_at integer not null
    );
  `,
};
