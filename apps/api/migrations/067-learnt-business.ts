import type { Migration } from '../src/platform/db';

export const learntBusiness: Migration = {
  name: '067-learnt-business',
  sql: [`alter table customers add column is_business_learnt integer not null default 0;`],
};
