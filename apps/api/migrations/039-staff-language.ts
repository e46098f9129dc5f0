import type { Migration } from '../src/platform/db';

export const staffLanguage: Migration = {
  name: '039-staff-language',
  sql: `
    alter table users add column locale text not null default 'en';
  `,
};
