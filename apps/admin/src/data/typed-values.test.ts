import { expect, test } from 'vitest';
import { parseNumber, parseOptionalNumber } from './typed-values';

test.each([
  ['1299', 1299],
  [' ₹ 1,299.50 ', 1299.5],
  ['1,25,000', 125000],
  ['Rs. 499/-', 499],
  ['.5', 0.5],
])('reads %j as %d', (typed, value) => {
  expect(parseNumber(typed)).toBe(value);
});

test.each(['', '-1', '2,5', '1e3', '12 00', '1.2.3', 'free'])('refuses %j', (typed) => {
  expect(parseNumber(typed)).toBeNaN();
});

test('a blank optional figure is null, never 0', () => {
  expect(parseOptionalNumber('  ')).toBeNull();
});
