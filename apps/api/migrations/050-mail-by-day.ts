import type { Migration } from '../src/platform/db';

export const mailByDay: Migration = {
  name: '050-mail-by-day',
  sql: `create index messages_by_mail on messages (sent_at) where channel = 'mail';`,
};
