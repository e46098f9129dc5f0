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
