import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyFilters, comparisonFor } from './listing';
import { cutToPrices } from './price-range';

const price = fc.nat(12);
const bound = fc.option(price, { nil: undefined });

test('cutting a list by price gives what filtering it gives', () => {
  fc.assert(
    fc.property(
      fc.array(fc.record({ price, stock: fc.nat(1) }), { maxLength: 30 }),
      fc.constantFrom('price-asc', 'price-desc'),
      fc.constantFrom('live', 'all'),
      fc.record({ minPrice: bound, maxPrice: bound }),
      (offers, sort, status, range) => {
        const sorted = offers
          .map((offer, index) => ({ ...offer, _id: String(index), createdAt: '' }))
          .sort(comparisonFor(sort, status));
        expect(cutToPrices(sorted, sort, status, range)).toEqual(applyFilters(sorted, range));
      },
    ),
    { seed: 1, numRuns: 1000 },
  );
});
