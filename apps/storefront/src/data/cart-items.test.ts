import { priceFor } from '@pallu/rules';
import { describe, expect, it } from 'vitest';
import { countOf, keyOf, lineAmount, reconcile, roomIn } from './cart-items';

const item = (variantId, quantity, more = {}) => ({
  variantId,
  quantity,
  unit: 'piece',
  price: 100,
  addOns: [],
  ...more,
});
const blouse = (measurements) => ({ addOns: [{ id: 'blouse', price: 800, measurements }] });

it('tells lines apart by their measurements, in whatever order they were given', () => {
  const key = keyOf(item('a', 1, blouse({ Bust: '36', Waist: '30' })));
  expect(keyOf(item('a', 2, blouse({ Waist: '30', Bust: '36' })))).toBe(key);
  expect(keyOf(item('a', 1, blouse({ Bust: '38', Waist: '30' })))).not.toBe(key);
});

it('counts stock over every line of a variant, in exact lengths', () => {
  const cuts = [
    item('a', 1.1, { unit: 'metre' }),
    item('a', 1.1, { unit: 'metre', ...blouse({}) }),
    item('b', 2),
  ];
  expect(roomIn(cuts, 'a', 3.3)).toBe(1.1);
  expect(roomIn(cuts, 'b', 1)).toBe(0);
  expect(countOf(cuts)).toBe(4);
});

it('prices a length to the paisa, and an add-on by the piece or the cut', () => {
  expect(priceFor(349, 2.5)).toBe(872.5);
  expect(priceFor(10.05, 1.1)).toBe(11.06);
  expect(lineAmount(item('a', 2, blouse({})))).toBe(1800);
  expect(lineAmount(item('a', 2, { unit: 'metre', ...blouse({}) }))).toBe(1000);
});

describe('taking the server’s cart', () => {
  const onServer = item('a', 2, { lineId: 'line' });

  it('drops a line that was removed on another device', () => {
    expect(reconcile([onServer], [], [])).toEqual([]);
  });

  it('keeps a change that was made after the one just answered', () => {
    const later = item('a', 3, { unsent: true });
    expect(reconcile([later], [onServer], [item('a', 2)])).toEqual([{ ...later, lineId: 'line' }]);
    expect(reconcile([later], [onServer], [later])).toEqual([onServer]);
  });

  it('keeps a removal, and a guest’s line, until each has been sent', () => {
    const local = [item('a', 0, { unsent: true }), item('b', 1)];
    expect(reconcile(local, [onServer], [])).toEqual([{ ...local[0], lineId: 'line' }, local[1]]);
    expect(reconcile(local, [], local)).toEqual([]);
  });
});
