import type { Migration } from '../src/platform/db';

export const courierCharges: Migration = {
  name: '027-courier-charges',
  sql: `
    -- What the seller paid to send a parcel that was not booked from the shop.
    create table courier_charges (
      shipment_id text primary key references shipments on delete cascade,
      amount integer not null
    );
  `,
};
