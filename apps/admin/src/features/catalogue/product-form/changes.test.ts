import { expect, test } from 'vitest';
import { toChanges, toNewProduct } from './changes';
import { blankProduct, checkProduct, newVariant } from './values';

const small = {
  ...newVariant(),
  key: 's',
  _id: 's',
  options: ['S'],
  price: '900',
  stock: '1',
  shownStock: 1,
};
const large = { ...small, key: 'l', _id: 'l', options: ['L'], stock: '4', shownStock: 4 };
const kurta = {
  ...blankProduct(),
  name: 'Kurtaa',
  category: 'Cotton',
  description: 'Soft',
  optionNames: ['Size'],
  variants: [small, large],
};

test('mending a name sends no stock', () => {
  expect(toChanges(kurta, { ...kurta, name: 'Kurta' })).toEqual({ name: 'Kurta' });
});

test('a changed stock goes with the figure that was shown, and its neighbour goes bare', () => {
  expect(toChanges(kurta, { ...kurta, variants: [small, { ...large, stock: '6' }] })).toEqual({
    variants: [{ _id: 's' }, { _id: 'l', stock: 6, stockCounted: true, expectedStock: 4 }],
    seenVariants: ['s', 'l'],
  });
});

test('retyping the same figures in another way changes nothing', () => {
  expect(
    toChanges(kurta, { ...kurta, variants: [{ ...small, price: '₹900.00', stock: '01' }, large] }),
  ).toEqual({});
});

test('removing and reordering options are changes', () => {
  expect(toChanges(kurta, { ...kurta, variants: [large] })).toEqual({
    variants: [{ _id: 'l' }],
    seenVariants: ['s', 'l'],
  });
  expect(toChanges(kurta, { ...kurta, variants: [large, small] }).variants).toEqual([
    { _id: 'l' },
    { _id: 's' },
  ]);
});

test('lengths are sent only for cloth by the metre', () => {
  expect(toNewProduct(kurta)).not.toHaveProperty('minLength');
  expect(toNewProduct({ ...kurta, unit: 'metre' })).toMatchObject({
    minLength: 1,
    lengthStep: 0.5,
  });
});

test('half a piece is refused, and half a metre is not', () => {
  const half = { ...kurta, variants: [{ ...small, stock: '2.5' }] };
  expect(checkProduct(half, kurta)['variants.0.stock']).toBe(
    'Stock must be a whole number of pieces.',
  );
  expect(checkProduct({ ...half, unit: 'metre' }, kurta)['variants.0.stock']).toBeUndefined();
});

test('a duplicate with a new picture leaves its colours to be read, and takes the add-ons', () => {
  const original = { _id: 'k', image: 'old.jpg', colours: ['red'] };
  const copy = { ...kurta, image: 'old.jpg', colours: ['red'] };
  expect(toNewProduct(copy, original)).toMatchObject({ colours: ['red'], addOnsOf: 'k' });
  expect(toNewProduct({ ...copy, image: 'new.jpg' }, original)).not.toHaveProperty('colours');
});

test('a piece that never had a description can be edited without one', () => {
  const bare = { ...kurta, description: '' };
  expect(checkProduct(bare, bare).description).toBeUndefined();
  expect(checkProduct(bare, kurta).description).toBe('Please enter a product description');
});

test('a colour that is renamed before the product is saved keeps its picture', () => {
  const stole = {
    ...kurta,
    optionNames: ['Colour'],
    optionPictures: [{ value: 'Red', image: 'red.jpg' }],
    variants: [{ ...small, pictured: ['Red'], options: ['Maroon '] }],
  };
  expect(toNewProduct(stole).optionPictures).toEqual([{ value: 'Maroon', image: 'red.jpg' }]);
});
