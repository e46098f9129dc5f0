import { strFromU8, unzipSync } from 'fflate';
import { beforeAll, expect, test } from 'vitest';
import { ok, useShop } from '../../../testing';
import { GST_SELLER, IN_KARNATAKA, IN_TELANGANA, orderActions } from '../../../testing/orders';
import { pdfPages } from '../../../testing/readable';

const shop = useShop({ gateway: true, now: '2027-03-31T23:30:00+05:30' });
const { buyOnline, act, steps, configure, csv, quote } = orderActions(shop);

async function print(order, index = 0) {
  const { bytes, headers } = await shop.guest.get(
    `/api/orders/by-token/${order.token}/documents/${order.documents[index]._id}`,
  );
  expect(headers.get('content-type')).toBe('application/pdf');
  const pages = await pdfPages(bytes);
  return { text: pages.join(' '), pages: pages.length, raw: bytes.toString('latin1') };
}

beforeAll(() => configure(GST_SELLER));

test("half past midnight on 1 April in India is in April, and in the new year's series", async () => {
  const saree = await shop.addProduct({ stock: 2, hsn: '5007' });
  const march = await buyOnline([saree]);
  await shop.travelTo('2027-03-31T19:00:00Z');
  const april = await buyOnline([saree]);
  expect([march, april].map(({ documents }) => documents[0].number)).toEqual([
    'INV/26-27/000001',
    'INV/27-28/000001',
  ]);
  expect(await csv('/api/reports/2027-03/register')).toMatchObject([
    { Number: 'INV/26-27/000001' },
  ]);
  expect(await csv('/api/reports/2027-04/register')).toMatchObject([{ Date: '2027-04-01' }]);
});

test("the month's summaries follow its documents", async () => {
  const cloth = await shop.addProduct({
    name: 'Cloth',
    unit: 'metre',
    price: 420,
    stock: 9,
    hsn: '5208',
  });
  await buyOnline([{ id: cloth._id, quantity: 2.5 }], { address: IN_KARNATAKA });
  const large = await buyOnline([await shop.addProduct({ price: 105_000, hsn: '5007' })], {
    address: IN_KARNATAKA,
  });
  await ok(act(large, 'refunds', { amount: 1050 }));

  const report = (name) => csv(`/api/reports/2027-04/${name}`);
  expect(await report('b2cs')).toMatchObject([
    { Type: 'OE', 'Place Of Supply': '36-Telangana', Rate: 5, 'Taxable Value': 1904.76 },
    { 'Place Of Supply': '29-Karnataka', 'Taxable Value': 1000 },
  ]);
  expect(await report('b2cl')).toMatchObject([
    {
      'Invoice Number': 'INV/27-28/000003',
      'Invoice date': '01-Apr-2027',
      'Invoice Value': 105_000,
      'Taxable Value': 100_000,
    },
  ]);
  expect(await report('cdnur')).toMatchObject([
    { 'Note Number': 'CRN/27-28/000001', 'Note Value': 1050, 'Taxable Value': 1000 },
  ]);
  expect(await report('hsn')).toMatchObject([
    {
      HSN: 5007,
      UQC: 'PCS-PIECES',
      'Total Quantity': 2,
      'Total Value': 105_950,
      'Integrated Tax Amount': 4950,
      'Central Tax Amount': 47.62,
    },
    { HSN: 5208, UQC: 'MTR-METERS', 'Total Quantity': 2.5, 'Taxable Value': 1000 },
  ]);
  expect((await report('documents')).map(Object.values)).toEqual([
    ['Credit Note', 'CRN/27-28/000001', 'CRN/27-28/000001', 1, 0],
    ['Invoices for outward supply', 'INV/27-28/000001', 'INV/27-28/000003', 3, 0],
  ]);
});

test('an invoice and its credit note print what the rules ask for', async () => {
  const cloth = await shop.addProduct({
    name: 'Cloth <b>"A"</b> (50/50) \\',
    unit: 'metre',
    price: 349,
    stock: 9,
    hsn: '5208',
  });
  const order = await steps(await buyOnline([{ id: cloth._id, quantity: 2.5 }]), 'deliver');
  const { text } = await print(order);
  for (const part of [
    'Tax Invoice',
    order.documents[0].number,
    'GSTIN 36AAAAA0000A1Z3',
    'Place of supply: Telangana (36)',
    'Reverse charge: No',
    'Cloth <b>"A"</b> (50/50) \\',
    'HSN 5208',
    '2.5 m',
    'Subtotal ₹872.50',
    'Shipping ₹99.00',
    'CGST at 2.5% ₹23.13',
    'SGST at 2.5% ₹23.13',
    'Total ₹971.50',
  ]) {
    expect(text).toContain(part);
  }
  const returned = await ok(
    act(order, 'returns', {
      lines: [{ lineId: order.products[0].lineId, quantity: 2.5, restock: true }],
    }),
  );
  const note = await print(returned, 1);
  for (const part of [
    'Credit Note',
    `Against ${order.documents[0].number}`,
    'Total credited ₹872.50',
  ])
    expect(note.text).toContain(part);

  const stranger = await buyOnline([await shop.addProduct()]);
  expect(
    (
      await shop.guest.get(
        `/api/orders/by-token/${stranger.token}/documents/${order.documents[0]._id}`,
      )
    ).status,
  ).toBe(404);
});

test('Hindi and Tamil names print with their own letters, and a long order runs over pages', async () => {
  const sarees = await Promise.all(
    Array.from({ length: 30 }, () => shop.addProduct({ name: 'बनारसी साड़ी' })),
  );
  const { text, raw, pages } = await print(
    await buyOnline(sarees, { userName: 'கமலா', address: IN_KARNATAKA }),
  );
  expect(text.replaceAll(' ', '')).toContain('बनारसी');
  expect(text.replaceAll(' ', '')).toContain('கமலா');
  expect(raw).toContain('NotoSansTamil');
  expect(text).toContain('IGST at 5% ₹2,857.20');
  expect(pages).toBe(2);
});

test('UTGST takes the place of SGST inside Chandigarh', async () => {
  await configure({ legal: { state: 'Chandigarh', gstin: '04AAAAA0000A1ZA' } });
  const { text } = await print(
    await buyOnline([await shop.addProduct()], {
      address: { ...IN_TELANGANA, state: 'Chandigarh' },
    }),
  );
  expect(text).toContain('UTGST at 2.5%');
});

test('a rate holds from its date', async () => {
  const rates = await ok(shop.owner.get('/api/tax-rates'));
  const replace = (list) => shop.owner.put('/api/tax-rates', { rates: list });
  expect((await replace(rates.slice(1))).body.message).toBe('The fabric class needs a rate.');
  await ok(replace([...rates, { ...rates[0], validFrom: '2027-04-02', percent: 25 }]));
  const saree = await shop.addProduct({ price: 2100 });
  expect((await quote([saree])).body).toMatchObject({ tax: 100, total: 2100, taxIncluded: true });
  await shop.travelTo('2027-04-02T00:00:00+05:30');
  expect((await quote([saree])).body.tax).toBe(420);
});

test('rates saved from a form left open do not undo newer ones, and a repeat is no conflict', async () => {
  const seen = await ok(shop.owner.get('/api/tax-rates'));
  const add = (validFrom) =>
    shop.owner.put('/api/tax-rates', {
      seen: { rates: seen },
      rates: [...seen, { ...seen[0], validFrom }],
    });
  const saved = await ok(add('2040-01-01'));
  await ok(add('2040-01-01'));
  const both = await ok(add('2041-01-01'));
  expect(both.filter(({ validFrom }) => validFrom !== '2041-01-01')).toEqual(saved);
  expect(both).toHaveLength(seen.length + 2);
});

test('an unregistered seller gives a plain receipt, outside the GST series', async () => {
  await configure({ tax: { mode: 'none' } });
  const before = await csv('/api/reports/2027-04/documents');
  const { text } = await print(await buyOnline([await shop.addProduct()]));
  expect(text).toMatch(/Receipt No\. RCT\/27-28\/000001/);
  expect(text).not.toMatch(/GSTIN|Tax Invoice|CGST|IGST/);
  expect(await csv('/api/reports/2027-04/documents')).toEqual(before);
});

test('an invoice and the month’s files are in English, whoever asks for them', async () => {
  const order = await buyOnline([await shop.addProduct()]);
  const asker = shop.owner.with({ 'accept-language': 'qps' });
  const { bytes } = await asker.get(
    `/api/orders/by-token/${order.token}/documents/${order.documents[0]._id}`,
  );
  const invoice = (await pdfPages(bytes)).join(' ');
  expect(invoice).toMatch(/Date: \d+ Apr 2027/);
  const register = await ok(asker.get('/api/reports/2027-04/register'));
  expect(register).toContain(order.documents[0].number);
  const files = unzipSync((await asker.get('/api/reports/2027-04/zip')).bytes);
  expect(strFromU8(files['to-check.csv'])).toContain('This month is not over.');

  const worded = /áá|éé|íí|óó|úú/i;
  for (const text of [invoice, register, ...Object.values(files).map((file) => strFromU8(file))])
    expect(text).not.toMatch(worded);
  const { problems, gstr3b } = await ok(asker.get('/api/reports/2027-04/review'));
  for (const text of [problems[0].problem, gstr3b[0].about]) expect(text).toMatch(worded);
});
