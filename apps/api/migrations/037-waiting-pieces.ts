import type { Migration } from '../src/platform/db';

export const waitingPieces: Migration = {
  name: '037-waiting-pieces',
  sql: `
    -- Whether it is a draft only because its lot is not open.
    alter table lot_products add column waits integer not null default 1;
    update lot_products set waits = 0 where lot_id in (select id from lots where opened_at is not null);
  `,
};
