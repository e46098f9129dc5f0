import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { toCsv } from '../../../../platform/csv';
import { guard, parseQuantity, parseRupees, unguard } from '../../../../platform/sheets';
import { htmlToText, splitLinks } from './text';

test.each([
  ['1299', 1299],
  ['₹1,25,000.50', 125000.5],
  ['Rs. 1,299/-', 1299],
  ['INR 125,000', 125000],
  ['?499', 499],
  ['1\u00a0299', 1299],
  ['1.299,50', 1299.5],
  ['19,99', 19.99],
  ['1.5E+03', 1500],
  ['.5', 0.5],
  ...['1.299', '$20', '12 99', '1,2,3', '499-999', 'ask', '0x10', 'Infinity', '₹', '0,500'].map(
    (text) => [text, undefined],
  ),
])('the price %s reads as %s', (written, rupees) => {
  expect(parseRupees(written)).toBe(rupees);
});

test('quantities may carry their unit', () => {
  expect(['2.5 m', '3 pcs', '-2', '2,5'].map(parseQuantity)).toEqual([2.5, 3, -2, 2.5]);
});

test('any amount in Indian or Western grouping reads back exactly, and no text gives NaN', () => {
  const amounts = fc.tuple(fc.integer({ min: 0, max: 1e9 }), fc.constantFrom('en-IN', 'en-US'));
  fc.assert(
    fc.property(
      amounts,
      ([paise, locale]) =>
        parseRupees(
          (paise / 100).toLocaleString(locale, { style: 'currency', currency: 'INR' }),
        ) ===
        paise / 100,
    ),
    { seed: 1 },
  );
  const noise = fc.string({ unit: fc.constantFrom(..."0159.,-+e ₹'") });
  fc.assert(
    fc.property(noise, (text) => Number.isFinite(parseRupees(text) ?? 0)),
    { seed: 1, numRuns: 3000 },
  );
});

test('any text survives being guarded, written and read', () => {
  const texts = fc
    .string({ unit: fc.constantFrom(...'\'"=+-@01e/ ,a\n', 'May', 'true') })
    .map((text) => text.trim());
  fc.assert(
    fc.property(texts, (text) => {
      const [[, cell]] = Papa.parse(toCsv([['x', guard(text)]]), {
        delimiter: ',',
        newline: '\r\n',
      }).data;
      expect(cell).not.toMatch(/^[=+\-@]/);
      expect(unguard(cell)).toBe(text);
    }),
    { seed: 1, numRuns: 3000 },
  );
  expect(['00123', '6-8', 'May 5', "'90s print", 'XL'].map(guard)).toEqual([
    "'00123",
    "'6-8",
    "'May 5",
    "'90s print",
    'XL',
  ]);
});

test('a description keeps its words and shape, and loses its markup', () => {
  const html =
    '<style>p{}</style><h3>Care</h3><p>Silk &amp; zari<br>Dry&nbsp;clean</p><ul><li>5.5 m</li></ul><script>x()</script>';
  expect(htmlToText(html)).toBe('Care\n\nSilk & zari\nDry\u00a0clean\n\n• 5.5 m');
  expect(htmlToText('Under <5 kg\nSecond line')).toBe('Under <5 kg\nSecond line');
});

test('links part at commas, but not at those inside one', () => {
  expect(
    splitLinks('https://a.test/w_3,h_2/1.jpg,https://a.test/2.jpg, https://a.test/3.jpg'),
  ).toEqual(['https://a.test/w_3,h_2/1.jpg', 'https://a.test/2.jpg', 'https://a.test/3.jpg']);
});
