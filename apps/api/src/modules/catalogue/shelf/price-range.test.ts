import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyFilters, comparisonFor } from './listing';
import { cutToPrices } from './price-range';

const price = fc.nat(12);
const bound = fc.option(price, { nil: undefined });

function productOf({ prices, stock }, index) {
  const variants = prices.map((each) => ({ price: each, stock, options: [] }));
  const range = { price: Math.min(...prices), highestPrice: Math.max(...prices) };
  return {
    ...range,
    _id: String(index),
    createdAt: '',
    stock,
    variants,
    options: [],
    colours: [],
    details: { fabric: '' },
  };
}

test('cutting a list by price loses nothing that filtering it gives', () => {
  fc.assert(
    fc.property(
      fc.array(
        fc.record({ prices: fc.array(price, { minLength: 1, maxLength: 2 }), stock: fc.nat(1) }),
        { maxLength: 30 },
      ),
      fc.constantFrom('price-asc', 'price-desc'),
      fc.constantFrom('live', 'all'),
      fc.record({ minPrice: bound, maxPrice: bound }),
      (offers, sort, status, range) => {
        const sorted = offers.map(productOf).sort(comparisonFor(sort, status));
        expect(applyFilters(cutToPrices(sorted, sort, status, range), range)).toEqual(
          applyFilters(sorted, range),
        );
      },
    ),
    { seed: 1, numRuns: 1000 },
  );
});
