import type { Migration } from '../src/platform/db';

export const ticketPages: Migration = {
  name: '063-ticket-pages',
  sql: [
    `
    alter table tickets add column token text;
    alter table tickets add column locale text not null default '';
    alter table tickets add column answers text not null default '[]';
    create unique index tickets_by_token on tickets (token);
    `,
  ],
};
