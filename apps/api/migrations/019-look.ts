import type { Migration } from '../src/platform/db';

export const look: Migration = {
  name: '019-look',
  sql: `
    create table looks (
      version integer primary key,
      record text not null,
      published_at integer -- null for the draft
    );

    -- A category that gathers pieces from the others. Its hand-picked ones are in product_collections.
    create table collections (
      category_id text primary key references categories on delete cascade,
      title text not null, -- shown while the category's name is only a slug
      description text not null,
      rule text,
      starts_on text, -- a day in India, as YYYY-MM-DD
      ends_on text,
      version integer not null
    );

    insert into collections (category_id, title, description, version)
    select id, case slug when 'new-arrivals' then 'New Arrivals' else 'CEO Collections' end, '', 1
    from categories
    where slug in ('new-arrivals', 'ceo-collections') and lower(name) = slug;
  `,
};
