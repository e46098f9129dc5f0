import type { Migration } from '../src/platform/db';

export const notices: Migration = {
  name: '017-notices',
  sql: `
    alter table jobs add column priority integer not null default 0;
    create index jobs_in_turn on jobs (kind, priority, run_at, id) where failed_at is null;

    -- order_id has no key: a new order's messages are written before the order is.
    create table messages (
      id text primary key,
      event text not null,
      hearer text not null,
      channel text not null,
      recipient text not null,
      name text not null,
      order_id text,
      subject text not null,
      words text,
      fallback_email text not null,
      allowance text,
      status text not null,
      reason text not null,
      provider_id text,
      sent_at integer,
      created_at integer not null
    );
    create index messages_by_order on messages (order_id) where order_id is not null;
    create index messages_by_allowance on messages (allowance, created_at) where allowance is not null;
    create index messages_by_provider_id on messages (provider_id) where provider_id is not null;
    create index messages_to_tap on messages (id) where status = 'waiting';
    create index messages_on_whatsapp on messages (sent_at) where channel = 'whatsapp';
    create index messages_by_recipient on messages (recipient);
  `,
};
