import { expect, test } from 'vitest';
import { pageNumbers } from './page-numbers';

test.each([
  [1, 2, [1, 2]],
  [3, 3, [1, 2, 3]],
  [1, 5, [1, 2, 3, 4, 5]],
  [1, 40, [1, 2, 3, 4, null, 40]],
  [20, 40, [1, null, 19, 20, 21, null, 40]],
  [40, 40, [1, null, 37, 38, 39, 40]],
])('page %i of %i', (page, pageCount, expected) => {
  expect(pageNumbers(page, pageCount)).toEqual(expected);
});
