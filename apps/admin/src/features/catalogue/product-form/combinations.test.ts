import { expect, it } from 'vitest';
import { combine, optionsOf } from './combinations';
import { blankProduct, newVariant } from './values';

it('keeps each size’s row and stock when colours are added', () => {
  const variants = ['S', 'M'].map((title) => ({
    ...newVariant(),
    _id: title,
    options: [title],
    price: '900',
    stock: '4',
  }));
  const product = { ...blankProduct(), optionNames: ['Size'], variants };
  const options = [...optionsOf(product), { name: 'Colour', values: ['Red', 'Blue / Gold'] }];
  const combined = combine(options, product);
  expect(
    combined.variants.map(({ _id, options, stock, price }) => [_id, ...options, stock, price]),
  ).toEqual([
    ['S', 'S', 'Red', '4', '900'],
    [undefined, 'S', 'Blue / Gold', '0', '900'],
    ['M', 'M', 'Red', '4', '900'],
    [undefined, 'M', 'Blue / Gold', '0', '900'],
  ]);
  expect(optionsOf({ ...product, ...combined })).toEqual([
    { name: 'Size', values: ['S', 'M'] },
    { name: 'Colour', values: ['Red', 'Blue / Gold'] },
  ]);
});
