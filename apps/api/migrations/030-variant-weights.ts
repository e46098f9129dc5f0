import type { Migration } from '../src/platform/db';

export const variantWeights: Migration = {
  name: '030-variant-weights',
  sql: `
    -- Grams, of a piece or of a metre. Null leaves it to the product's.
    alter table variants add column weight integer;
  `,
};
