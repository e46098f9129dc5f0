import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { prorate } from '../../../platform/arithmetic';
import { gstWithin, priceCart } from './index';

const FABRIC = { rate: 500, threshold: null, rateAbove: null };
const GARMENT = { rate: 500, threshold: 250_000, rateAbove: 1800 };
const JEWELLERY = { rate: 300, threshold: null, rateAbove: null };
const HOME = { mode: 'gst', supply: 'within-state' };
const AWAY = { mode: 'gst', supply: 'between-states' };

const line = (unitPrice, gstRule = FABRIC, quantity = 1, unit = 'piece') => ({
  unit,
  unitPrice,
  quantity,
  gstRule,
});
const price = (lines, terms) =>
  priceCart(lines, {
    discount: 0,
    shippingFee: 0,
    freeShippingAbove: null,
    codFee: 0,
    tax: { mode: 'none' },
    ...terms,
  });
const add = (items, name) => items.reduce((total, item) => total + item[name], 0);

describe('GST inside prices', () => {
  test.each([
    ['a silk saree at home', [line(1_200_000)], { tax: HOME }, [[500, 1_142_858, 57_142]]],
    ['a kurta at the threshold', [line(262_500, GARMENT)], { tax: AWAY }, [[500, 250_000, 12_500]]],
    ['a dress above it', [line(354_000, GARMENT)], { tax: HOME }, [[1800, 300_000, 54_000]]],
    [
      'two dresses that a discount brings below it',
      [line(300_000, GARMENT, 2)],
      { tax: AWAY, discount: 120_000 },
      [[500, 457_143, 22_857]],
    ],
    [
      'fabric and earrings that share shipping',
      [line(60_000), line(30_000, JEWELLERY)],
      { tax: AWAY, shippingFee: 9900 },
      [
        [500, 63_429, 3171],
        [300, 32_330, 970],
      ],
    ],
    [
      'a saree whose spare paisa goes to taxable value',
      [line(100_100)],
      { tax: HOME },
      [[500, 95_334, 4766]],
    ],
  ])('%s', (_name, lines, terms, expected) => {
    expect(
      price(lines, terms).lines.map(({ taxRate, total, tax }) => [taxRate, total - tax, tax]),
    ).toEqual(expected);
  });

  test('a garment between ₹2,625 and ₹2,950 takes the higher rate', () => {
    const rates = [262_500, 262_501, 295_000].map(
      (paise) => price([line(paise, GARMENT)], { tax: AWAY }).lines[0].taxRate,
    );
    expect(rates).toEqual([500, 1800, 1800]);
  });
});

test('₹100 off three ₹999 lines leaves no remainder', () => {
  const { lines, total } = price([line(99_900), line(99_900), line(99_900)], { discount: 10_000 });
  expect(lines.map(({ discount }) => discount)).toEqual([3334, 3333, 3333]);
  expect(total).toBe(289_700);
});

test('2.5 m at ₹349 a metre costs ₹872.50', () => {
  expect(price([line(34_900, FABRIC, 250, 'metre')]).total).toBe(87_250);
});

describe('for any cart', () => {
  const paise = fc.integer({ min: 0, max: 5_000_000 });
  const lines = fc.array(
    fc.record({
      unit: fc.constantFrom('piece', 'metre'),
      unitPrice: paise,
      quantity: fc.integer({ min: 1, max: 990 }),
      gstRule: fc.constantFrom(FABRIC, GARMENT, JEWELLERY),
    }),
    { minLength: 1, maxLength: 8 },
  );
  const terms = fc.record({
    discount: paise,
    shippingFee: fc.integer({ min: 0, max: 20_000 }),
    freeShippingAbove: fc.option(paise),
    codFee: fc.integer({ min: 0, max: 5000 }),
    tax: fc.constantFrom({ mode: 'none' }, { mode: 'flat', rate: 825 }, HOME, AWAY),
  });

  test('lines, discounts, tax and shipping add up to the total', () => {
    fc.assert(
      fc.property(lines, terms, (cart, given) => {
        const priced = priceCart(cart, given);
        const added = given.tax.mode === 'flat' ? priced.tax : 0;
        expect(priced.total).toBe(
          priced.subtotal - priced.discount + priced.shipping + priced.codFee + added,
        );
        expect(add(priced.lines, 'amount')).toBe(priced.subtotal);
        expect(add(priced.lines, 'discount')).toBe(priced.discount);
        expect(add(priced.lines, 'charges')).toBe(priced.shipping + priced.codFee);
        for (const each of priced.lines) {
          expect(
            [each.amount - each.discount, each.tax, each.total - each.tax].every(
              (value) => Number.isInteger(value) && value >= 0,
            ),
          ).toBe(true);
        }
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  test('a share is never a paisa or more from its exact part', () => {
    fc.assert(
      fc.property(
        paise,
        fc.array(fc.integer({ min: 1, max: 1e7 }), { minLength: 1 }),
        (total, weights) => {
          const whole = weights.reduce((all, weight) => all + weight);
          for (const [index, share] of prorate(total, weights).entries()) {
            expect(Math.abs(share - (total * weights[index]) / whole)).toBeLessThan(1);
          }
        },
      ),
      { seed: 2 },
    );
  });

  test('CGST and SGST are equal', () => {
    fc.assert(
      fc.property(
        paise,
        fc.constantFrom(300, 500, 1800),
        (gross, rate) => gstWithin(gross, rate, 'within-state') % 2 === 0,
      ),
      { seed: 3 },
    );
  });
});
