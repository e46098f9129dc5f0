import type { Migration } from '../src/platform/db';

export const imports: Migration = {
  name: '007-imports',
  sql: `
    -- What a file last said of a variant's stock, so that saying it again does not undo a sale.
    create table imported_stock (
      variant_id text primary key references variants,
      statement text not null
    );

    create table picture_copies (
      product_id text not null references products,
      link text not null,
      copy text, -- with failure, null while it waits
      failure text,
      primary key (product_id, link)
    );

    create table picture_colours (
      picture text primary key,
      colours text not null
    );
  `,
};
