import type { Migration } from '../src/platform/db';

const REFUNDED = "'Refunded on order ' || number";
const OF_ITS_ORDER = 'from orders where orders.id = activity.subject_id';

export const personalData: Migration = {
  name: '033-personal-data',
  sql: `
    -- Rows that a restore must not bring back as they were.
    create table erasures (
      id text not null,
      table_name text not null,
      primary key (id, table_name)
    );

    -- The record that an erased order was filed under. Empty if that is no longer known.
    alter table orders add column erased_from text;
    update orders set erased_from = ''
      where name = 'Erased' and phone = '' and email = '' and customer_id is null;
    create index orders_erased on orders (erased_from, number) where erased_from is not null;
    update order_events set note = ''
      where kind = 'refund' and order_id in (select id from orders where erased_from is not null);

    -- Whom or what an entry is about, and the part of it that may name her.
    alter table activity add column subject_id text;
    alter table activity add column detail text not null default '';
    create index activity_by_subject on activity (subject_id) where subject_id is not null;
    update activity set subject_id = (
      select id from orders where substr(summary, 1, length(${REFUNDED}) + 1) = ${REFUNDED} || ':')
      where summary like 'Refunded on order %: %: %';
    update activity set
      detail = (
        select case when erased_from is null then substr(summary, length(${REFUNDED}) + 3) else '' end
        ${OF_ITS_ORDER}),
      summary = (select ${REFUNDED} ${OF_ITS_ORDER})
      where subject_id is not null;

    -- What a merged record gave the one that it joined, so that separating can take it back.
    alter table customers add column gave text;
    create index orders_of_businesses on orders (customer_id) where gstin <> '';
  `,
};
