import { beforeAll, expect, test } from 'vitest';
import { ok, useShop } from '../../testing';
import { orderActions } from '../../testing/orders';
import { dayActions } from '../../testing/shipping';

const shop = useShop();
const { act, reread } = orderActions(shop);
const { order, remit } = dayActions(shop);

async function sent(courier, trackingNumber) {
  const placed = await order();
  await ok(act(placed, 'steps', { step: 'dispatch', courier, trackingNumber }));
  return reread(placed);
}

const rowOf = async (cells, query) =>
  (await ok(remit(`AWB,COD Amount,UTR\n${cells}`, query))).rows[0];

let placed;
beforeAll(async () => {
  placed = await sent('Xpressbees Surface', '14326480716231');
});

test('Xpressbees and Ekart have links to their tracking pages', async () => {
  expect(placed.shipments[0].trackingUrl).toBe(
    'https://www.xpressbees.com/shipment/tracking?awbNo=14326480716231',
  );
  expect((await sent('Ekart Logistics', 'fmpc1234567890')).shipments[0].trackingUrl).toBe(
    'https://ekartlogistics.com/shipmenttrack/FMPC1234567890',
  );
});

test.each([
  '14326480716231.0',
  '14326480716231.00',
  '14,326,480,716,231',
  '1,43,26,48,07,16,231',
  '1,43,26,48,07,16,231.00',
  '14\u00a0326\u00a0480\u00a0716\u00a0231',
  '14.326.480.716.231',
])('%s in a remittance sheet finds its parcel', async (figure) => {
  expect(await rowOf(`"${figure}",2000,U1`, '?dryRun=true')).toMatchObject({
    trackingNumber: '14326480716231',
    order: { _id: placed._id },
    outcome: 'paid',
  });
});

test.each([
  ['14326480716231.5', 'unknown'],
  ['1432648071623.1', 'unknown'],
  ['14,326,480,716,231', 'refused'],
])('%s, unquoted, finds none', async (figure, outcome) => {
  expect(await rowOf(`${figure},2000,U1`)).toMatchObject({ outcome, recorded: 0 });
});

test('a short payout is not recorded again when a spreadsheet has rewritten its UTR', async () => {
  const short = await sent('DTDC', 'D10000001');
  expect(await rowOf('D10000001,1500,412345678901')).toMatchObject({ outcome: 'short' });
  for (const utr of ['412345678901.0', '4,12,34,56,78,901', '412 345 678 901', '4.12346E+11'])
    expect((await rowOf(`D10000001,1500,"${utr}"`)).outcome, utr).toBe('recorded-before');
  expect(await rowOf('D10000001,500,4.12399E+11')).toMatchObject({ outcome: 'paid' });
  expect((await reread(short)).paid).toBe(2000);
});
