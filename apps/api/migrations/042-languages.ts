import type { Migration } from '../src/platform/db';

const SHOPPERS = ['customers', 'orders', 'waiters', 'messages'];

export const languages: Migration = {
  name: '042-languages',
  sql: `
    alter table users add column locale text not null default 'en';

    -- Empty where the shop offered only English.
    ${SHOPPERS.map((table) => `alter table ${table} add column locale text not null default '';`).join('\n')}

    create table translations (
      language text not null,
      original_hash text not null,
      original text not null,
      place text not null, -- where its original stood, which may have been changed since
      text text not null,
      saved_at integer not null,
      primary key (language, original_hash)
    );
  `,
};
