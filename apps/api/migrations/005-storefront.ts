import type { Migration } from '../src/platform/db';

export const storefront: Migration = {
  name: '005-storefront',
  sql: `
    create table cart_lines (
      id text primary key,
      user_id text not null references users on delete cascade,
      product_id text not null references products,
      variant_id text not null references variants,
      add_ons text not null,
      quantity integer not null check (quantity > 0)
    );
    create index cart_lines_by_user on cart_lines (user_id);

    create table wishlist_items (
      user_id text not null references users on delete cascade,
      product_id text not null references products,
      created_at integer not null,
      primary key (user_id, product_id)
    );

    create table reviews (
      id text primary key,
      product_id text not null references products,
      order_id text not null references orders,
      author text not null,
      rating integer not null check (rating between 1 and 5),
      comment text not null,
      hidden integer not null,
      created_at integer not null,
      unique (product_id, order_id)
    );
    create index reviews_by_order on reviews (order_id);

    create table announcement (
      id integer primary key check (id = 1),
      messages text not null,
      is_active integer not null
    );

    create table banners (
      slot text primary key,
      image text not null,
      mobile_image text not null,
      heading text not null,
      subtext text not null,
      link text not null
    );

    create table subscribers (
      email text primary key,
      token text not null unique,
      subscribed_at integer not null,
      unsubscribed_at integer
    );
    create index subscribers_by_time on subscribers (subscribed_at);

    create table tickets (
      id text primary key,
      number integer not null unique,
      name text not null,
      email text not null,
      phone text not null,
      message text not null,
      resolved_at integer,
      created_at integer not null
    );

    create table exchange_rates (
      currency text primary key,
      rate text not null, -- a decimal: how much of the currency one rupee buys
      fetched_at integer not null
    );
  `,
};
