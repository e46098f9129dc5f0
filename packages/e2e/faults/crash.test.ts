import { setTimeout as sleep } from 'node:timers/promises';
import { startRazorpay } from '@pallu/sandbox';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { expectSoundMoney } from './money';
import { all, GST, orderOf } from './orders';
import { KILLS, launchShop, POSTGRES, startPostgres } from './shop';

const OPENING_STOCK = 100_000;

test.for(['SQLite', 'PostgreSQL'])(
  `kill -9, ${KILLS} times in a stream of checkouts on %s, loses nothing`,
  { timeout: 1_800_000 },
  async (database, { skip }) => {
    skip(database === 'PostgreSQL' && !POSTGRES, "PostgreSQL's programs are not installed");
    const gateway = await startRazorpay();
    onTestFinished(() => gateway.close());
    const shop = await launchShop({
      ...gateway.env,
      ...(database === 'PostgreSQL' && { DATABASE_URL: (await startPostgres()).url }),
    });
    const { owner } = shop;
    gateway.webhooks.setUrl(owner.urls.razorpayWebhook());
    await owner.settings.update(GST);
    const ids = [];
    for (const price of [1001, 2500])
      ids.push(
        (
          await owner.products.create({
            name: 'Saree',
            category: 'Silk',
            price,
            stock: OPENING_STOCK,
          })
        )._id,
      );

    const [confirmed, reading] = [[], new AbortController()];
    onTestFinished(() => reading.abort());
    let after;
    async function readFeed(options) {
      for await (const { id, type, data } of owner.events.follow({ after, ...options })) {
        if (type === 'order.confirmed') confirmed.push(data.orderId);
        after = id;
      }
    }
    const reader = readFeed({ signal: reading.signal, interval: 20 });

    const placed = new Map();
    const unanswered = [];
    let attempts = 0;

    async function buyUntilCutOff(onPayment) {
      for (;;) {
        const attempt = {
          body: orderOf(ids, attempts % 3 ? 'razorpay' : 'cod'),
          idempotencyKey: `attempt-${attempts++}`,
        };
        const reply = await owner.checkout
          .placeOrder(attempt.body, attempt)
          .catch((error) => void expect(error.code).toBe('network'));
        if (!reply) return unanswered.push(attempt);
        placed.set(reply.order._id, reply.paymentLink?.id);
        if (!reply.paymentLink) continue;
        await gateway.pay(reply.paymentLink.id);
        onPayment();
      }
    }

    for (const delay of fc.sample(fc.noBias(fc.nat(200)), { seed: 9, numRuns: KILLS })) {
      let buyers;
      await new Promise(
        (flowing) =>
          (buyers = Promise.all(Array.from({ length: 6 }, () => buyUntilCutOff(flowing)))),
      );
      await sleep(delay);
      await shop.process.stop('SIGKILL');
      await buyers;
      await shop.relaunch();
    }

    // What the shop acknowledged must be there before anything is sent again.
    const statusOf = new Map(
      (await all((paging) => owner.orders.list(paging))).map((order) => [
        order._id,
        order.paymentStatus,
      ]),
    );
    const orderOfLink = new Map([...placed].map(([orderId, linkId]) => [linkId, orderId]));
    const paidEvents = gateway.webhooks.list('payment_link.paid');
    expect([...placed.keys()].filter((id) => !statusOf.has(id))).toEqual([]);
    for (const { body } of paidEvents.filter(({ answers }) => answers.includes(200))) {
      expect(statusOf.get(orderOfLink.get(JSON.parse(body).payload.payment_link.entity.id))).toBe(
        'paid',
      );
    }

    // Then the gateway and the shoppers try again, as they would.
    for (const webhook of paidEvents.filter(({ answers }) => !answers.includes(200)))
      expect(await gateway.webhooks.deliver(webhook)).toBe(200);
    await Promise.all(
      unanswered.map((attempt) => owner.checkout.placeOrder(attempt.body, attempt)),
    );

    const orders = await all((paging) => owner.orders.list(paging));
    const paid = orders.filter(({ paymentStatus }) => paymentStatus === 'paid');
    expect(orders).toHaveLength(attempts);
    expect(paid).toHaveLength(paidEvents.length);
    expect(paid.every((order) => order.paid === 3501)).toBe(true);

    reading.abort();
    await reader;
    await readFeed({ untilCaughtUp: true });
    expect(confirmed.sort()).toEqual(
      orders.flatMap(({ _id, status }) => (status === 'processing' ? _id : [])).sort(),
    );

    const invoices = [];
    for (const { _id } of paid)
      invoices.push(
        ...(await owner.orders.get(_id)).documents.map(({ number }) => Number(number.slice(-6))),
      );
    expect(invoices.sort((left, right) => left - right)).toEqual(paid.map((_, index) => index + 1));

    for (const id of ids) {
      const ledger = await all((paging) => owner.products.stockHistory(id, paging));
      const { stock } = await owner.products.get(id);
      expect(ledger.reduce((total, { change }) => total + change, 0)).toBe(stock);
      expect(stock).toBe(
        OPENING_STOCK -
          orders.filter(({ status }) => status !== 'cancelled' && status !== 'expired').length,
      );
    }
    await expectSoundMoney(shop);
    console.log(
      `${database}: ${orders.length} orders and ${paid.length} payments through ${KILLS} kills`,
    );
  },
);
