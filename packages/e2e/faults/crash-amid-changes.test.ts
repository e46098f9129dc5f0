import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { DAY, dayOf } from '@pallu/rules';
import { startWhatsApp } from '@pallu/sandbox';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { expectSoundMoney } from './money';
import { all, GST, orderOf } from './orders';
import { KILLS, launchShop, POSTGRES, startPostgres } from './shop';

const OPENING_STOCK = 100_000;
const PIECES = 800;
const PATIENT = { timeout: 240_000, interval: 50 };
/** Past a dead process's leases, and its wait for WhatsApp's receipts. */
const MINUTES_DOWN = 20;

const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

/** Two sarees, a part payment, an added stole, two parcels, the courier's cash, a return and its refund. */
async function liveThroughOrder(owner, answered, [saree, stole], userPhone) {
  const request = {
    ...orderOf([]),
    cartItems: [{ id: saree, quantity: 2 }],
    userPhone,
    whatsappUpdates: true,
  };
  const { _id: id } = (await answered((key) => owner.checkout.placeOrder(request, key))).order;
  const change = (verb, body) => answered((key) => owner.orders[verb](id, body, key));

  await change('recordPayment', { method: 'cash', amount: 500 });
  const { products } = await change('amend', { add: [{ id: stole, quantity: 1 }] });
  const [oneSaree, theStole] = products.map(({ lineId }) => ({ lineId, quantity: 1 }));
  await change('step', { step: 'dispatch', lines: [theStole] });
  const { shipments } = await change('step', { step: 'dispatch' });
  for (const { _id: shipmentId, collect: amount } of shipments) {
    await change('step', { step: 'deliver', shipmentId });
    const parcels = [{ id, shipmentId, amount }];
    expect((await answered(() => owner.remittances.receive({ parcels }))).failed).toEqual([]);
  }
  await change('returnLines', { lines: [{ ...oneSaree, restock: true }] });
  await change('refund', { amount: 2100, byHand: true });
  return id;
}

test.for(['SQLite', 'PostgreSQL'])(
  `kill -9, ${KILLS} times amid edits, part payments, parcels, messages and a move on %s, does each once`,
  { timeout: 1_800_000 },
  async (database, { skip }) => {
    skip(database === 'PostgreSQL' && !POSTGRES, "PostgreSQL's programs are not installed");
    const whatsApp = await startWhatsApp();
    onTestFinished(() => whatsApp.close());
    const shop = await launchShop({
      ...whatsApp.env,
      ...(database === 'PostgreSQL' && { DATABASE_URL: (await startPostgres()).url }),
    });
    const { owner } = shop;
    await owner.settings.update(GST);
    await owner.whatsApp.check();
    const ids = [];
    for (const price of [2100, 1050])
      ids.push(
        (
          await owner.products.create({
            name: 'Cloth',
            category: 'Silk',
            price,
            stock: OPENING_STOCK,
          })
        )._id,
      );
    const rows = Array.from({ length: PIECES }, (_, index) => `Piece ${index},900,1`);
    const move = await owner.moves.create([
      new File([['name,price,stock', ...rows].join('\n')], 'pieces.csv'),
    ]);

    // Only a call that got no answer is made again, so one that was answered and then lost would be missed.
    let [restart, answers, repeats] = [undefined, 0, 0];
    async function answered(call, key = { idempotencyKey: randomUUID() }) {
      const reply = await call(key).catch((error) => {
        if (error.code !== 'network') throw error;
      });
      if (reply) answers++;
      else repeats++;
      return reply ?? (await restart, answered(call, key));
    }

    const orderIds = [];
    let [phones, isOpen] = [9_100_000_000, true];
    const sellers = Promise.all(
      Array.from({ length: 4 }, async () => {
        while (isOpen)
          orderIds.push(await liveThroughOrder(owner, answered, ids, String(++phones)));
      }),
    );
    const until = (read, least) =>
      Promise.race([sellers, expect.poll(read, PATIENT).toBeGreaterThan(least)]);

    let minutesLater = 0;
    async function killAndRestart() {
      await shop.process.stop('SIGKILL');
      whatsApp.setFault(null);
      await shop.relaunch({ minutesLater: (minutesLater += MINUTES_DOWN) });
    }

    // The first kill comes when WhatsApp has taken a message and not yet said so, and the move has begun.
    whatsApp.setFault('slow');
    await until(() => whatsApp.messages().length, 0);
    await owner.moves.start(move._id);
    await until(async () => (await owner.moves.get(move._id)).rowsDone, 0);
    for (const delay of fc.sample(fc.noBias(fc.nat(40)), { seed: 9, numRuns: KILLS })) {
      await (restart = killAndRestart());
      await until(() => answers, answers + 8);
      await sleep(delay);
    }
    isOpen = false;
    await sellers;
    expect(repeats).toBeGreaterThanOrEqual(KILLS);

    const orders = await Promise.all(orderIds.map((id) => owner.orders.get(id)));
    expect((await owner.orders.list({ limit: 1 })).total).toBe(orders.length);
    for (const order of orders) {
      expect(order).toMatchObject({
        ...{
          status: 'delivered',
          total: 5250,
          paid: 5250,
          credited: 2100,
          refunded: 2100,
          balance: 0,
        },
        ...{ payments: { length: 3 }, shipments: { length: 2 }, refunds: { length: 1 } },
      });
      const signed = order.documents.map(({ kind, total }) =>
        kind === 'credit-note' ? -total : total,
      );
      expect(sum(signed)).toBe(3150);
    }
    const numbers = orders.flatMap(({ documents }) => documents.map(({ number }) => number)).sort();
    for (const series of new Set(numbers.map((number) => number.slice(0, -6)))) {
      const serials = numbers
        .filter((number) => number.startsWith(series))
        .map((number) => Number(number.slice(-6)));
      expect(serials).toEqual(serials.map((_, index) => index + 1));
    }
    await expectSoundMoney(shop);
    const period = { from: dayOf(Date.now() - DAY), to: dayOf(Date.now() + 30 * DAY) };
    expect((await owner.earnings.report(period)).now.netSales).toBe(3150 * orders.length);
    for (const id of ids) {
      const ledger = await all((paging) => owner.products.stockHistory(id, paging));
      const left = OPENING_STOCK - orders.length;
      expect([
        (await owner.products.get(id)).stock,
        sum(ledger.map(({ change }) => change)),
      ]).toEqual([left, left]);
    }

    await expect.poll(async () => (await owner.moves.get(move._id)).state, PATIENT).toBe('done');
    const pieces = await all((paging) => owner.products.list({ ...paging, status: 'all' }));
    expect(
      pieces
        .map(({ name }) => name)
        .filter((name) => name !== 'Cloth')
        .sort(),
    ).toEqual(rows.map((row) => row.split(',')[0]).sort());

    const messages = async () =>
      (await Promise.all(orderIds.map((id) => owner.messages.ofOrder(id)))).flatMap(
        (each) => each.messages,
      );
    const unsettled = async () =>
      (await messages()).filter(({ status }) => ['queued', 'sending'].includes(status));
    await expect.poll(unsettled, { ...PATIENT, interval: 500 }).toEqual([]);
    const texts = whatsApp.messages().map(({ phone, text }) => `${phone} ${text}`);
    expect(texts.filter((text, index) => texts.indexOf(text) < index)).toEqual([]);
    console.log(
      `${database}: ${orders.length} orders, ${repeats} repeated calls and ${texts.length} messages through ${KILLS} kills`,
    );
  },
);
