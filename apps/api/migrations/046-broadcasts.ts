import type { Migration } from '../src/platform/db';

export const broadcasts: Migration = {
  name: '046-broadcasts',
  sql: `
    create table broadcasts (
      id text primary key,
      subject_kind text not null,
      subject_id text not null,
      name text not null,
      channel text not null,
      notes text not null,
      campaign text not null,
      rate integer not null,
      send_at integer not null,
      stopped text,
      created_at integer not null
    );

    create table broadcast_recipients (
      id text primary key,
      broadcast_id text not null,
      recipient text not null,
      name text not null,
      locale text not null,
      state text not null,
      reason text not null,
      due_at integer not null
    );
    create index broadcast_recipients_by_state on broadcast_recipients (broadcast_id, state);
    create index broadcast_recipients_by_recipient on broadcast_recipients (recipient, broadcast_id);

    alter table messages add column broadcast_id text;
    create index messages_by_broadcast on messages (broadcast_id, recipient) where broadcast_id is not null;
    alter table subscribers add column locale text not null default '';
    create index orders_by_campaign on orders (campaign) where campaign <> '';
  `,
};
