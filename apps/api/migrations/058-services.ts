import type { Migration } from '../src/platform/db';

export const services: Migration = {
  name: '058-services',
  sql: `
    alter table bookings add column failed_pickups integer not null default 0;
    alter table whatsapp_templates add column category text not null default '';
  `,
};
