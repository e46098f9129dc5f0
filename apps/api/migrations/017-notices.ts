import type { Migration } from '../src/platform/db';

export const notices: Migration = {
  name: '017-notices',
  sql: [
    `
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
      provider_user_id text,
      sent_at integer,
      created_at integer not null
    );
    create index messages_by_order on messages (order_id) where order_id is not null;
    create index messages_by_allowance on messages (allowance, created_at) where allowance is not null;
    create index messages_by_provider_id on messages (provider_id) where provider_id is not null;
    create index messages_by_provider_user on messages (provider_user_id) where provider_user_id is not null;
    create index messages_to_tap on messages (id) where status = 'waiting';
    create index messages_on_whatsapp on messages (sent_at) where channel = 'whatsapp';
    create index messages_by_recipient on messages (recipient);

    create table consents (
      phone text not null,
      purpose text not null,
      status text not null,
      source text not null,
      said_at integer not null,
      changed_at integer not null,
      primary key (phone, purpose)
    );

    create table replies (
      id text primary key,
      provider_id text not null unique,
      phone text not null,
      name text not null,
      order_id text references orders,
      text text not null,
      done_at integer,
      created_at integer not null
    );
    create index replies_by_order on replies (order_id);
    create index replies_open on replies (created_at) where done_at is null;

    create table whatsapp_templates (name text primary key, status text not null, reason text not null);
    create table notice_state (name text primary key, value text not null, set_at integer not null);`,
    {
      rebuild: 'users',
      as: `
        id text primary key,
        name text not null,
        email text not null, -- empty for an account that has only a phone
        email_verified_at integer,
        phone text,
        avatar text not null,
        password_hash text not null,
        role text not null,
        created_at integer not null`,
    },
    `alter table users add column proven_phone text;
    create unique index users_by_proven_phone on users (proven_phone) where proven_phone is not null;
    create unique index users_email_once on users (email) where email <> '';
    create index users_by_email on users (email);
    create index orders_by_phone on orders (phone);

    create table phone_challenges (
      id text primary key, -- the hash of the browser's token
      phone text not null,
      label text not null,
      code_hash text,
      attempts integer not null,
      expires_at integer not null
    );
    create index phone_challenges_by_phone on phone_challenges (phone, label);

    create table devices (
      id text primary key,
      user_id text not null references users on delete cascade,
      session_id text not null, -- no key: alerts outlast a sign-in that only expires
      endpoint text not null unique,
      p256dh text not null,
      auth text not null,
      alerts text not null,
      seen_at integer not null
    );`,
  ],
};
