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
};
const large = { ...small, key: 'l', _id: 'l', options: ['L'], stock: '4' };
const kurta = {
  ...blankProduct(),
  name: 'Kurtaa',
  category: 'Cotton',
  description: 'Soft',
  optionNames: ['Size'],
  variants: [small, large],
};

test('retyping the same figures in another way changes nothing', () => {
  const retyped = { ...small, price: '₹900.00', stock: '01' };
  expect(toChanges({ ...kurta, variants: [retyped, large] })).toEqual(toChanges(kurta));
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
