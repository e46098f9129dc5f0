import { describe, expect, it } from 'vitest';
import * as rules from './index';

describe('money', () => {
  it('groups digits the Indian way, with the symbol of the chosen currency', () => {
    expect(rules.formatMoney(125000)).toBe('₹1,25,000.00');
    expect(rules.formatMoney(1000, { code: 'USD', rate: 0.012 })).toBe('$12.00');
  });

  it.each([
    [19.99, 1999],
    [1.005, 101],
    [1000.01, 100001],
    [0.1 + 0.2, 30],
  ])('reads ₹%d as %d paise', (rupees, paise) => {
    expect(rules.toPaise(rupees)).toBe(paise);
  });
});

it('stores cloth in centimetres and words it in metres', () => {
  expect(rules.toStoredQuantity(1.1, 'metre')).toBe(110);
  expect(rules.formatQuantity(3.3 - 1.1, 'metre')).toBe('2.2 m');
  expect(rules.formatQuantity(3, 'piece')).toBe('3');
});

it('calls one to five pieces low stock', () => {
  expect([0, 1, 5, 6].map(rules.stockState)).toEqual(['out', 'low', 'low', 'available']);
});

it.each(['+91 91234 56780', '091234-56780', '919123456780', '9123456780', '\u202a+91 9123456780'])(
  'cleans the phone number %j',
  (typed) => {
    expect(rules.cleanPhone(typed)).toBe('9123456780');
  },
);

it.each([
  ['194101', ['Ladakh']],
  ['560001', ['Karnataka']],
  ['248001', ['Uttarakhand']],
  ['605001', ['Tamil Nadu', 'Puducherry']],
  ['999999', []],
  ['', []],
])('suggests states for the PIN code %j', (pincode, states) => {
  expect(rules.statesForPincode(pincode)).toEqual(states);
});

it("checks a GSTIN's last character", () => {
  expect(rules.isValidGstin('24AAQCA8719H1ZC')).toBe(true);
  expect(rules.isValidGstin('29AABCR1718E1ZL')).toBe(true);
  expect(rules.isValidGstin('29AABCR1718E1ZM')).toBe(false);
});

it('starts the day at midnight in India', () => {
  expect(rules.dayOf(Date.parse('2027-03-31T19:00:00Z'))).toBe('2027-04-01');
  expect(rules.startOfDay('2027-04-01')).toBe(Date.parse('2027-03-31T18:30:00Z'));
});

it('lists the versions of a hosted picture, and none for a linked one', () => {
  const base = 'http://localhost/media/ab12-500x750-7a1f2b';
  expect(rules.pictureSources(`${base}.webp`)).toEqual({
    srcSet: `${base}.w200.webp 200w, ${base}.w400.webp 400w, ${base}.webp 500w`,
    colour: '#7a1f2b',
    width: 500,
    height: 750,
  });
  expect(rules.pictureSources('https://example.com/a.jpg')).toEqual({});
});

it('money is written as Intl writes it for India', () => {
  for (const code of ['INR', 'USD', 'EUR', 'GBP']) {
    const intl = new Intl.NumberFormat('en-IN', { style: 'currency', currency: code });
    for (const amount of [0, 0.05, 99, 999.999, 1000, 12_345.6, 125_000, 99_999_999.99, -1234.5]) {
      expect(rules.formatMoney(amount, { code, rate: 1 })).toBe(intl.format(amount));
    }
  }
});

it("a WhatsApp link names no recipient for a missing number or the demo's", () => {
  const links = ['+91 98765 43210', '', rules.PLACEHOLDER_PHONE].map((phone) =>
    rules.whatsappLink(phone, 'a&b'),
  );
  expect(links).toEqual(['919876543210', '', ''].map((to) => `https://wa.me/${to}?text=a%26b`));
});
