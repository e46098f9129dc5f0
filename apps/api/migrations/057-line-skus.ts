import type { Migration } from '../src/platform/db';

export const lineSkus: Migration = {
  name: '057-line-skus',
  sql: [
    `
    alter table order_lines add column sku text not null default '';
    update order_lines set sku = (select sku from variants where variants.id = order_lines.variant_id)
    where variant_id in (select id from variants where sku <> '');
    `,
  ],
};
