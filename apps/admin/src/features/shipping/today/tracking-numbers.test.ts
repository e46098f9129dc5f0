import { expect, test } from 'vitest';
import { readPastedList, trackingNumberIn } from './tracking-numbers';

const parcels = [
  { labelCode: '1001' },
  { labelCode: '1002', trackingNumber: 'OLD0000001' },
  { labelCode: '1002-2' },
];

function read(text) {
  const { matched, faults } = readPastedList(text, parcels);
  return faults.length > 0
    ? faults.join(' ')
    : matched.map(({ parcel, number }) => `${parcel.labelCode} ${number}`);
}

test.each([
  'EE123456789IN\nEE123456790IN',
  '1. ee 123 456 789 in\r\n\r\n2. EE 123456790 IN\r\n',
  'Order\tAWB\n#1001\tEE123456789IN\n1002-2\tEE123456790IN',
  '"EE123456789IN","1001"\nEE123456790IN; 1002-2',
])('list %# gives each parcel its number', (text) => {
  expect(read(text)).toEqual(['1001 EE123456789IN', '1002-2 EE123456790IN']);
});

test.each([
  '14326480716231.0',
  '14,326,480,716,231',
  '14,326,480,716,231.00',
  '1,43,26,48,07,16,231',
])('%s, from a spreadsheet, is one tracking number', (figure) => {
  for (const line of [`1001\t${figure}`, `1001,${figure}`, `${figure},1001`, `1001,"${figure}"`])
    expect(read(line), line).toEqual(['1001 14326480716231']);
  expect(read(`${figure}\nEE123456790IN`)).toEqual(['1001 14326480716231', '1002-2 EE123456790IN']);
  expect(trackingNumberIn(figure)).toBe('14326480716231');
});

test.each([
  ['1001 14326480716231.5', 'has no tracking number'],
  ['EE123456789IN', 'Parcels without a number: 2. Lines: 1.'],
  ['EE123456789IN\nEE123456789IN', 'Line 2 repeats'],
  ['1001 EE123456789IN\nEE123456790IN', 'Line 2 has no order number'],
  ['1009 EE123456789IN', 'order 1009 is not waiting'],
  ['1001 1.41123E+13', 'Excel has shortened'],
  ['1001 9876543210 EE123456789IN', 'two long numbers'],
])('%j is refused with its cause', (text, cause) => {
  expect(read(text)).toContain(cause);
});
