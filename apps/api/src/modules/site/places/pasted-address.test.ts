import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { splitAddress } from './pasted-address';

const IN_MYSURU = {
  name: 'Demo Shopper',
  phone: '9845012345',
  line1: '12, 3rd Cross',
  line2: 'Gokulam',
  city: 'Mysuru',
  state: 'Karnataka',
  pincode: '570002',
};

test.each([
  'Demo Shopper\n12, 3rd Cross\nGokulam\nMysuru\nKarnataka 570002\n9845012345',
  'Demo Shopper, 12, 3rd Cross, Gokulam, Mysuru - 570 002. Ph: +91 98450 12345',
  'Name: Demo Shopper\nMobile no: 098450-12345\nAddress: 12, 3rd Cross, Gokulam\nCity: Mysuru\nState: karnataka\nPin code: 570002',
  '[25/12, 10:04 am] Demo: Demo Shopper\n[25/12, 10:05 am] Demo: 12, 3rd Cross, Gokulam, Mysuru Karnataka, India 570002 mob 9845012345 / 9900112233',
])('an address is split however it was typed: %j', (pasted) => {
  expect(splitAddress(pasted)).toEqual(IN_MYSURU);
});

test('what is not there is left empty, and a city that is a state is both', () => {
  expect(splitAddress('B-4 Lajpat Nagar, New Delhi 110024')).toEqual({
    name: '',
    phone: '',
    line1: 'B-4 Lajpat Nagar',
    line2: '',
    city: 'New Delhi',
    state: 'Delhi',
    pincode: '110024',
  });
  expect(Object.values(splitAddress('')).join('')).toBe('');
});

test.each([
  ['To,\nDemo Shopper\n4 Test Street\nErode 638 001\nT.N.\nCell 9845012345\nThank you', 'Erode'],
  [
    'From: Demo Shop 9900112233\nTo: Demo Shopper\n4 Test Street, Erode - 638001\n9845012345',
    'Erode',
  ],
  ['Demo Shopper 4 Test Street Erode 638001 9845012345\n0424 222333', 'Erode'],
  ['Demo Shopper\n4, சோதனை தெரு\nஈரோடு - 638001\nபோன்: 9845012345', 'ஈரோடு'],
  ['Demo Shopper\n4 Test Street, Test Nagar\n६३८००१\n९८४५०१२३४५', 'Erode'],
])('what stands around an address is not taken for a part of it: %j', (pasted, city) => {
  const [name, phone, state, pincode] = ['Demo Shopper', '9845012345', 'Tamil Nadu', '638001'];
  expect(splitAddress(pasted)).toMatchObject({ name, phone, city, state, pincode });
});

test.skipIf(!process.env.REAL_FILES_DIR)('the model-labelled examples are all read', () => {
  const file = JSON.parse(readFileSync(`${process.env.REAL_FILES_DIR}/addresses.json`, 'utf8'));
  for (const { text, ...fields } of file) expect(splitAddress(text), text).toMatchObject(fields);
});

test.each([
  'Demo Shopper\n4 Test Street\nKottayam\nKerela\nPin 686004\nPh 9845012345',
  'Pin 686004\nKottayam\n4 Test Street\nName Demo Shopper\nMob 9845012345',
  '4 Test Street, Kottayam 686004. name Demo Shopper. number 9845012345',
])('neither a misspelt state nor a label is taken for a town or a name: %j', (pasted) => {
  expect(splitAddress(pasted)).toMatchObject({
    name: 'Demo Shopper',
    city: 'Kottayam',
    state: 'Kerala',
  });
});
