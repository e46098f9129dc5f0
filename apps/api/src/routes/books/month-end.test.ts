import { strFromU8, unzipSync } from 'fflate';
import { beforeAll, describe, expect, test } from 'vitest';
import { ok, OWNER, useShop } from '../../testing';
import {
  BOUTIQUE,
  GST_SELLER,
  IN_KARNATAKA,
  IN_NEW_JERSEY,
  orderActions,
} from '../../testing/orders';
import { pdfPages } from '../../testing/readable';

const shop = useShop({ gateway: true, now: '2026-12-05T10:00:00+05:30' });
const { place, buyOnline, checkOut, tryOrder, act, steps, configure, csv } = orderActions(shop);

const ABROAD = { address: IN_NEW_JERSEY, userPhone: '(732) 555-0123' };
const LUT = 'AD360426000001X';

const saree = (price, fields) => shop.addProduct({ price, stock: 5, hsn: '500720', ...fields });
const correct = (order, changes) => shop.owner.patch(`/api/orders/${order._id}`, changes);
const review = (month) => ok(shop.owner.get(`/api/reports/${month}/review`));
const wordsOf = async (pending) => (await pdfPages((await pending).bytes)).join(' ');
const print = ({ token, documents }, index = -1) =>
  wordsOf(shop.guest.get(`/api/orders/by-token/${token}/documents/${documents.at(index)._id}`));
const firstLine = (order) => [{ lineId: order.products[0].lineId, quantity: 1, restock: true }];
const table = async (month, name) =>
  (await review(month)).gstr3b.filter((row) => row.table === name);

async function rows(month, name) {
  return (await ok(shop.owner.get(`/api/reports/${month}/${name}`))).trim().split('\r\n').slice(1);
}

/** A sign-in does not last for months. */
async function goTo(when) {
  await shop.travelTo(when);
  await ok(shop.owner.post('/api/auth/login', OWNER));
}

function expectWords(text, ...parts) {
  for (const part of parts) expect(text).toContain(part);
}

beforeAll(() =>
  configure({
    ...GST_SELLER,
    legal: { ...GST_SELLER.legal, lut: LUT, iec: 'aaaaa0000a' },
    shipping: {
      zones: [{ name: 'America', countries: ['US'], fee: 2500, note: 'The recipient pays duty.' }],
    },
  }),
);

test('a boutique in Karnataka has two sarees sent within Telangana, and exchanges one', async () => {
  const order = await steps(
    await buyOnline([{ id: (await saree(9999))._id, quantity: 2 }], BOUTIQUE),
    'deliver',
  );
  expect(order).toMatchObject({ ...BOUTIQUE, total: 19_998, tax: 952.29 });
  expectWords(
    await print(order),
    'Place of supply: Karnataka (29)',
    `Example Traders ${BOUTIQUE.billingAddress} 9876543210 GSTIN ${BOUTIQUE.gstin}`,
    'DELIVERED TO Test Buyer 1 Test Road, Hyderabad, Telangana 500001',
    'IGST at 5% ₹952.29',
  );

  await goTo('2026-12-12T10:00:00+05:30');
  const add = [{ id: (await saree(12_500))._id, quantity: 1 }];
  const exchanged = await ok(act(order, 'amendments', { returns: firstLine(order), add }));
  expect(exchanged.balance).toBe(2501);
  await ok(act(order, 'payments', { method: 'cash' }));

  expect(await rows('2026-12', 'b2b')).toEqual([
    '29AABCR1718E1ZL,Example Traders,INV/26-27/000001,05-Dec-2026,19998.00,29-Karnataka,N,,Regular B2B,,5,19045.71,0',
    '29AABCR1718E1ZL,Example Traders,INV/26-27/000002,12-Dec-2026,12500.00,29-Karnataka,N,,Regular B2B,,5,11904.76,0',
  ]);
  expect(await rows('2026-12', 'cdnr')).toEqual([
    '29AABCR1718E1ZL,Example Traders,CRN/26-27/000001,12-Dec-2026,C,29-Karnataka,N,Regular B2B,9999.00,,5,9522.86,0',
  ]);
  expect(await rows('2026-12', 'hsn-b2b')).toEqual([
    '500720,,PCS-PIECES,2,22499,5,21427.61,1071.39,0,0,0',
  ]);
  expect(await table('2026-12', '3.1(a)')).toMatchObject([
    { taxable: 21_427.61, igst: 1071.39, cgst: 0 },
  ]);
  expect([
    await table('2026-12', '3.2'),
    await rows('2026-12', 'b2cs'),
    await rows('2026-12', 'hsn'),
  ]).toEqual([[], [], []]);
});

test('a saree goes to America under a letter of undertaking, and is refunded', async () => {
  const order = await buyOnline(
    [
      await saree(12_000, {
        name: 'Red Silk Saree',
        weight: 700,
        details: { fabric: '100% silk' },
      }),
    ],
    ABROAD,
  );
  expect(order).toMatchObject({ total: 14_500, tax: 0, phone: '+17325550123' });
  expect(await rows('2026-12', 'exp')).toEqual([
    'WOPAY,EXP/26-27/000001,12-Dec-2026,14500.00,,,,0,14500.00,0',
  ]);
  expect(await table('2026-12', '3.1(b)')).toMatchObject([{ taxable: 14_500, igst: 0 }]);
  expectWords(
    await print(order),
    'Export Invoice',
    'IEC AAAAA0000A',
    '(96)',
    'Country of destination: United States',
    'UNDER BOND OR LETTER OF UNDERTAKING WITHOUT PAYMENT OF INTEGRATED TAX',
    `LUT ${LUT}`,
  );
  const customs = [
    'Red Silk Saree, 100% silk',
    '700 g · HS code 500720 · ₹12,000.00',
    'Freight ₹2,500.00',
    'EXP/26-27/000001',
    'The recipient pays duty.',
  ];
  expectWords(await wordsOf(shop.owner.get(`/api/orders/${order._id}/customs`)), ...customs);
  expectWords(
    await wordsOf(shop.owner.post('/api/orders/papers', { ids: [order._id] })),
    'UNITED STATES',
    'Phone +17325550123',
    ...customs,
  );

  const aboutOrder = async () =>
    (await review('2026-12')).problems
      .filter(({ orderId }) => orderId === order._id)
      .map(({ problem }) => problem);
  expect(await aboutOrder()).toEqual(['The goods of EXP/26-27/000001 have not left.']);
  await steps(order, 'dispatch', 'deliver');
  expect(await aboutOrder()).toEqual(['EXP/26-27/000001 has no shipping bill.']);
  await ok(
    correct(order, { shippingBill: { portCode: 'inhyd4', number: '1234567', date: '2026-12-14' } }),
  );
  expect(await aboutOrder()).toEqual([]);
  expect((await rows('2026-12', 'exp'))[0]).toContain('14500.00,INHYD4,1234567,14-Dec-2026,0');

  await goTo('2026-12-20T10:00:00+05:30');
  await ok(act(order, 'returns', { lines: firstLine(order) }));
  expect(await rows('2026-12', 'cdnur')).toEqual([
    'EXPWOP,CRN/26-27/000002,20-Dec-2026,C,,12000.00,,0,12000.00,0',
  ]);
  expect(await rows('2026-12', 'hsn')).toEqual(['500720,,PCS-PIECES,0,2500,0,2500,0,0,0,0']);
});

test("the zip has every file under the offline tool's name, with bare headings", async () => {
  const files = unzipSync((await shop.owner.get('/api/reports/2026-12/zip')).bytes);
  expect(Object.keys(files).sort()).toEqual(
    [
      'b2b,sez,de',
      'b2cl',
      'b2cs',
      'cdnr',
      'cdnur',
      'docs',
      'exp',
      'gstr-3b',
      'hsn(b2b)',
      'hsn(b2c)',
      'sales-register',
      'to-check',
    ].map((name) => `${name}.csv`),
  );
  expect(String(Buffer.from(files['exp.csv']))).toMatch(
    /^Export Type,Invoice Number,Invoice date,/,
  );
  expect(strFromU8(files['docs.csv']).trim().split('\r\n').slice(1)).toEqual([
    'Credit Note,CRN/26-27/000001,CRN/26-27/000002,2,0',
    'Invoices for outward supply,EXP/26-27/000001,EXP/26-27/000001,1,0',
    'Invoices for outward supply,INV/26-27/000001,INV/26-27/000002,2,0',
  ]);
  expect(strFromU8(files['to-check.csv'])).toContain('This month is not over.');
});

test('once the letter has ended, the seller pays IGST on top, and the buyer no more', async () => {
  await configure({ legal: { lutUntil: '2026-12-31' } });
  await goTo('2027-01-05T10:00:00+05:30');
  const order = await steps(await buyOnline([await saree(12_000)], ABROAD), 'deliver');
  expect(order).toMatchObject({ total: 14_500, tax: 0, balance: 0 });
  expect(await rows('2027-01', 'exp')).toEqual([
    'WPAY,EXP/26-27/000002,05-Jan-2027,14500.00,,,,5,14500.00,0',
  ]);
  expect(await table('2027-01', '3.1(b)')).toMatchObject([{ taxable: 14_500, igst: 725 }]);
  expectWords(
    await print(order),
    'ON PAYMENT OF INTEGRATED TAX',
    'IGST of ₹725.00 is paid by the exporter',
    'Total ₹14,500.00',
  );
  await configure({ tax: { igstInExportValue: true } });
  expect((await rows('2027-01', 'exp'))[0]).toContain(',15225.00,,,,5,14500.00,');

  await configure({ legal: { lut: 'AD360127000002X', lutUntil: '' } });
  const problems = async () => JSON.stringify((await review('2027-01')).problems);
  expect(await problems()).toContain('has ₹725.00 of IGST');
  await ok(act(order, 'reissue'));
  expect(await problems()).toContain('has no last day');
  await configure({ legal: { lutUntil: '2027-03-31' } });
  expect(await problems()).not.toContain('has no last day');
  expect((await rows('2027-01', 'cdnur'))[0]).toMatch(/^EXPWP,/);
  expect(await table('2027-01', '3.1(b)')).toMatchObject([{ taxable: 14_500, igst: 0 }]);
});

test("an exported garment's rate goes by its whole price, which holds no tax", async () => {
  await configure({ legal: { lut: '' } });
  await buyOnline([await saree(2600, { taxClass: 'garment' })], ABROAD);
  expect((await csv('/api/reports/2027-01/exp')).at(-1)).toMatchObject({
    Rate: 18,
    'Taxable Value': 5100,
  });
});

test('a GSTIN given after the sale moves it from B2CS to B2B, and joins the customer', async () => {
  await goTo('2027-02-05T10:00:00+05:30');
  const order = await steps(
    await buyOnline([await saree(2100)], { userPhone: '9876500001' }),
    'deliver',
  );
  await goTo('2027-03-05T10:00:00+05:30');
  const business = { gstin: ' 29aabcr 1718e1zl', businessName: '=Kâjal: "Silks", साड़ी' };
  const reissued = await ok(correct(order, business));
  expect(reissued).toMatchObject({ gstin: BOUTIQUE.gstin, total: 2100, balance: 0 });
  expect((await ok(correct(order, business))).documents.map(({ kind }) => kind)).toEqual([
    'invoice',
    'credit-note',
    'invoice',
  ]);
  expect(await rows('2027-02', 'b2cs')).toEqual(['OE,36-Telangana,5,,2000,0,']);
  expect(await rows('2027-03', 'b2cs')).toEqual(['OE,36-Telangana,5,,-2000,0,']);
  expect(await csv('/api/reports/2027-03/b2b')).toMatchObject([
    { 'Receiver Name': 'Kajal Silks', 'Place Of Supply': '29-Karnataka' },
  ]);
  expect(await table('2027-03', '3.1(a)')).toMatchObject([
    { taxable: 0, igst: 100, cgst: -50, sgst: -50 },
  ]);
  expect(await ok(shop.owner.get(`/api/customers/${order.customerId}`))).toMatchObject({
    gstin: BOUTIQUE.gstin,
  });

  const { order: unaddressed, paymentLink } = await checkOut([await saree(2100)], {
    address: undefined,
  });
  await shop.gateway.pay(paymentLink.id);
  await buyOnline([await saree(2100, { name: 'Uncoded', hsn: '' })], { address: IN_KARNATAKA });
  expect(await table('2027-03', '3.2')).toMatchObject([
    { about: 'Consumers in 29-Karnataka', taxable: 2000, igst: 100 },
  ]);
  expect((await review('2027-03')).problems.map(({ kind, orderId }) => [kind, orderId])).toEqual([
    ['month-open', null],
    ['hsn', null],
    ['order', order._id],
    ['order', unaddressed._id],
    ['accountant', null],
  ]);

  for (const hsn of ['500700', '50070000', '50071000'])
    await buyOnline([await saree(2100, { hsn })], { address: IN_KARNATAKA });
  const { problems } = await review('2027-03');
  expect(problems.map(({ problem }) => problem).filter((text) => /zeros/.test(text))).toEqual([
    expect.stringMatching(/ 500700,.*use 5007\.$/),
    expect.stringMatching(/ 50070000,.*use 5007\.$/),
  ]);
});

test('a GSTIN is refused if it is mistyped, the shop’s own, or on an export', async () => {
  const piece = await saree(2000);
  for (const fields of [
    { gstin: '29AABCR1718E1ZM' },
    { gstin: GST_SELLER.legal.gstin },
    { ...BOUTIQUE, ...ABROAD },
  ]) {
    const { status, body } = await tryOrder([piece], { paymentMethod: 'razorpay', ...fields });
    expect([status, Object.keys(body.fields)]).toEqual([400, ['gstin']]);
  }
});

test("a GSTIN that is corrected on an order is corrected on its customer, and a stranger's is not taken", async () => {
  const userPhone = '9876500077';
  const mistaken = { gstin: '33DEMOB0000D1ZM', businessName: 'Other Traders' };
  await buyOnline([await saree(1000)], { ...mistaken, userPhone });
  const order = await buyOnline([await saree(1000)], { ...mistaken, userPhone });
  const onRecord = () => ok(shop.owner.get(`/api/customers/${order.customerId}`));
  expect(await onRecord()).toMatchObject(mistaken);
  await ok(correct(order, BOUTIQUE));
  expect(await onRecord()).toMatchObject(BOUTIQUE);

  const later = await buyOnline([await saree(1000)], { ...mistaken, userPhone });
  await ok(correct(later, { businessName: 'Other Traders and Co' }));
  expect(await onRecord()).toMatchObject(BOUTIQUE);
});

let lastPhone = 9876500100;
const newPhone = () => String((lastPhone += 1));

describe.each([
  ['moves to another customer', (order) => correct(order, { phone: '9876500079' })],
  [
    'loses its GSTIN',
    (order) => correct(order, { gstin: '', businessName: '', billingAddress: '' }),
  ],
  [
    'was marked as paid by mistake',
    ({ _id, payments }) => shop.owner.delete(`/api/orders/${_id}/payments/${payments[0]._id}`),
  ],
])('when an order %s', (_, undo) => {
  const paid = async (userPhone) => {
    const order = await place([await saree(1000)], { ...BOUTIQUE, userPhone });
    return ok(shop.owner.post(`/api/orders/${order._id}/payments`, { method: 'upi' }));
  };
  const gstinOf = async ({ customerId }) =>
    (await ok(shop.owner.get(`/api/customers/${customerId}`))).gstin;

  test('its customer keeps that GSTIN only while another order of hers bears it', async () => {
    const phone = newPhone();
    const [first, second] = [await paid(phone), await paid(phone)];
    await ok(undo(first));
    expect(await gstinOf(first)).toBe(BOUTIQUE.gstin);
    await ok(undo(second));
    expect(await gstinOf(first)).toBe('');
  });

  test('what the seller typed on the record stays', async () => {
    const order = await paid(newPhone());
    await ok(
      shop.owner.patch(`/api/customers/${order.customerId}`, { businessName: 'Lata and Co' }),
    );
    await ok(undo(order));
    expect(await gstinOf(order)).toBe(BOUTIQUE.gstin);
  });
});
