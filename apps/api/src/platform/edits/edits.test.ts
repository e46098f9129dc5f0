import { expect, test } from 'vitest';
import { z } from 'zod';
import { mergeEdit } from '.';

const schema = z
  .object({ list: z.array(z.unknown()).max(4), pieces: z.array(z.unknown()) })
  .partial();

/** The merged list, or the conflicts' two sides. */
function outcome(field, was, mine, theirs) {
  try {
    return mergeEdit(schema, { [field]: mine, seen: { [field]: was } }, { [field]: theirs })[field];
  } catch (error) {
    return { asks: error.detail.conflicts.map((each) => [each.mine, each.theirs].flat().join('')) };
  }
}

test.each([
  ['both add', 'a', 'ab', 'ac', [...'acb']],
  ['both add the same', 'a', 'ab', 'ab', [...'ab']],
  ['one adds and one removes', 'ab', 'abc', 'b', [...'bc']],
  ['each rewrites another', 'ab', 'xb', 'ay', [...'xy']],
  ['one reorders and one adds', 'ab', 'ba', 'abc', [...'bca']],
  ['one removes a twin', 'aab', 'ab', 'aabc', [...'abc']],
  ['both rewrite the same', 'ab', 'xb', 'yb', { asks: ['xy'] }],
  ['one rewrites what the other removed', 'ab', 'xb', 'b', { asks: ['x'] }],
  ['both reorder', 'abc', 'bac', 'acb', { asks: ['bacacb'] }],
  ['together they add too many', 'abc', 'abcd', 'abce', { asks: ['abcdabce'] }],
])('a list, where %s', (_name, was, mine, theirs, expected) => {
  expect(outcome('list', [...was], [...mine], [...theirs])).toEqual(expected);
});

test('a price stays with its piece, whatever is removed around it', () => {
  const [a, b, c] = [...'abc'].map((key) => ({ photos: [{ key }], price: null, name: '' }));
  expect(
    outcome(
      'pieces',
      [a, b, c],
      [{ ...b, name: 'Mine' }, c],
      [a, { ...b, price: 5 }, { ...c, price: 7 }],
    ),
  ).toEqual([
    { ...b, name: 'Mine', price: 5 },
    { ...c, price: 7 },
  ]);
});
