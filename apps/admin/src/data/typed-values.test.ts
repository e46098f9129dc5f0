import { expect, test } from 'vitest';
import { checkNumber, parseNumber, parseOptionalNumber } from './typed-values';

test.each([
  ['1299', 1299],
  [' ₹ 1,299.50 ', 1299.5],
  ['1,25,000', 125000],
  ['Rs. 499/-', 499],
  ['.5', 0.5],
  ['0.125', 0.125],
  ['1250.500', 1250.5],
])('reads %j as %d', (typed, value) => {
  expect(parseNumber(typed)).toBe(value);
});

test.each(['', '-1', '2,5', '1e3', '12 00', '1.2.3', 'free'])('refuses %j', (typed) => {
  expect(parseNumber(typed)).toBeNaN();
});

test.each(['12.500', 'Rs.1.299/-', '₹ 125.000'])(
  '%j may mean thousands, so she is asked',
  (typed) => {
    expect(parseNumber(typed)).toBeNaN();
    expect(checkNumber(typed, 'price')).toContain('leave out the point');
  },
);

test('a blank optional figure is null, never 0', () => {
  expect(parseOptionalNumber('  ')).toBeNull();
});
