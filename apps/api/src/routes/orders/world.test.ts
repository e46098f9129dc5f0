import { toPaise } from '@pallu/rules';
import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { ok, useShop } from '../../testing';
import { BOUTIQUE, GST_SELLER, IN_NEW_JERSEY, orderActions } from '../../testing/orders';
import { sum } from '../../testing/world/money';
import { expectBooksToAgree, monthFile } from '../../testing/world/month-end';
import { DEEDS, explain, openShop, play } from '../../testing/world/play';
import { anyStory, type Story } from '../../testing/world/story';
import { COUPON } from '../../testing/world/world';

const { WORLD_SEED = '1', WORLD_RUNS = '50', WORLD_STORY } = process.env;
/** The whole ledger is checked after every deed, so a shop is kept small. */
const STORIES_IN_A_SHOP = 30;

test('whatever people do, each pays for exactly what she keeps', { timeout: 0 }, async () => {
  const stories: Story[] = WORLD_STORY
    ? [JSON.parse(WORLD_STORY)]
    : fc.sample(anyStory(DEEDS), {
        seed: Number(WORLD_SEED),
        numRuns: Number(WORLD_RUNS),
        unbiased: true,
      });
  const neverDone = new Set(Object.keys(DEEDS));
  while (stories.length > 0) {
    const shop = await openShop();
    try {
      for (const story of stories.splice(0, STORIES_IN_A_SHOP)) {
        const outcome = await play(shop, story);
        if (outcome.fault) throw await explain(outcome);
        for (const { deed } of outcome.done) neverDone.delete(deed);
      }
      await expectBooksToAgree(shop);
    } finally {
      await shop.close();
    }
  }
  if (!WORLD_STORY) expect([...neverDone]).toEqual([]);
});

describe.skipIf(WORLD_STORY)('under GST', () => {
  const shop = useShop();
  const { place, act, steps, reread, configure } = orderActions(shop);

  beforeAll(async () => {
    const zones = [{ name: 'America', countries: ['US'], fee: 1500.5 }];
    await configure({
      ...GST_SELLER,
      shipping: { zones },
      payments: { codFee: 35, upi: true, upiAddress: 'test-shop@examplebank' },
    });
    await ok(shop.owner.post('/api/coupons', COUPON));
  });

  /** A saree at 5% and a garment at 18%, paid for and delivered. */
  async function sell(fields) {
    const goods = [
      await shop.addProduct({ price: 1001.01, hsn: '5007' }),
      await shop.addProduct({ price: 3999, hsn: '6204', taxClass: 'garment' }),
    ];
    const order = await place(goods, fields);
    await ok(act(order, 'payments', { method: 'cash' }));
    return steps(order, 'deliver');
  }

  const returnOf = ({ lineId }) => ({ lines: [{ lineId, quantity: 1, restock: true }] });

  test('refunding before or after a return ends the same', async () => {
    async function endOf({ coupon, percent, at, isNamed }, sequence) {
      const order = await sell({ coupon });
      const piece = order.products[at];
      const amount = Math.ceil(((isNamed ? piece.amount * 0.8 : order.total) * percent) / 100);
      const why = isNamed && { purpose: 'lines', lineIds: [piece.lineId] };
      const requests = { refunds: { amount, ...why }, returns: returnOf(piece) };
      for (const path of sequence) await ok(act(order, path, requests[path]));
      const { status, balance, credited } = await reread(order);
      const rows = (await monthFile(shop, 'register')).filter((row) => row.Order === order.number);
      const gst = [5, 18].flatMap((rate) =>
        ['Taxable Value', 'CGST'].map((column) =>
          sum(rows, (row) => (row.Rate === rate ? toPaise(row[column]) : 0)),
        ),
      );
      return { status, balance, credited, gst };
    }
    const terms = fc.record({
      coupon: fc.constantFrom('', COUPON.code),
      percent: fc.integer({ min: 1, max: 99 }),
      at: fc.nat(1),
      isNamed: fc.boolean(),
    });
    const endsTheSame = fc.asyncProperty(terms, async (each) => {
      expect(await endOf(each, ['refunds', 'returns'])).toEqual(
        await endOf(each, ['returns', 'refunds']),
      );
    });
    await fc.assert(endsTheSame, { seed: Number(WORLD_SEED), numRuns: 15, unbiased: true });
  });

  test("a boutique's and an export's bills and credit notes each reach their table", async () => {
    const abroad = { address: IN_NEW_JERSEY, userPhone: '+17325550123', paymentMethod: 'upi' };
    for (const [buyer, lut] of [
      [BOUTIQUE, ''],
      [abroad, ''],
      [abroad, 'AD360426000001X'],
    ]) {
      await configure({ legal: { lut } });
      const order = await sell(buyer);
      await ok(act(order, 'returns', returnOf(order.products[0])));
    }
    const valuesIn = async (table, column) =>
      [...new Set((await monthFile(shop, table)).map((row) => row[column]))].sort();
    for (const table of ['b2b', 'cdnr'])
      expect(await valuesIn(table, 'GSTIN/UIN of Recipient')).toEqual([BOUTIQUE.gstin]);
    expect(await valuesIn('exp', 'Export Type')).toEqual(['WOPAY', 'WPAY']);
    expect(await valuesIn('cdnur', 'UR Type')).toEqual(['EXPWOP', 'EXPWP']);
    await expectBooksToAgree(shop);
  });
});
