import { startShiprocket } from '@pallu/sandbox';
import { expect, onTestFinished, test } from 'vitest';
import { orderOf } from './orders';
import { launchShop, POSTGRES, startPostgres } from './shop';

test.for(['SQLite', 'PostgreSQL'])(
  'kill -9 at each step of a booking on %s books no parcel twice',
  async (database, { skip }) => {
    skip(database === 'PostgreSQL' && !POSTGRES, "PostgreSQL's programs are not installed");
    const courier = await startShiprocket();
    onTestFinished(() => courier.close());
    const shop = await launchShop({
      ...courier.env,
      ...(database === 'PostgreSQL' && { DATABASE_URL: (await startPostgres()).url }),
    });
    const { owner } = shop;
    const product = await owner.products.create({
      name: 'Saree',
      category: 'Silk',
      price: 2000,
      stock: 2,
    });
    const { wallet } = courier.account;

    const parcels = [];
    for (const step of ['/orders/create/adhoc', '/courier/assign/awb']) {
      const id = (await owner.checkout.placeOrder(orderOf([product._id]))).order._id;
      parcels.push({ id });
      await owner.today.steps({ step: 'pack', ids: [id] });
      // The service has done the work, and the shop dies before it hears so.
      courier.afterNext(step, () => shop.process.stop('SIGKILL'));
      await expect(owner.bookings.book({ parcels: [{ id }] })).rejects.toMatchObject({
        code: 'network',
      });
      await shop.relaunch();
    }

    // The dead process's lease still runs, so an impatient retry must wait; later, the job finishes both.
    expect((await owner.bookings.book({ parcels })).done).toEqual([]);
    await shop.process.stop('SIGKILL');
    await shop.relaunch({ minutesLater: 3 });
    const numbers = () =>
      Promise.all(parcels.map(async ({ id }) => (await owner.orders.get(id)).trackingNumber));
    await expect.poll(async () => (await numbers()).every(Boolean), { timeout: 60_000 }).toBe(true);

    expect((await owner.bookings.book({ parcels })).failed).toEqual([]);
    expect(courier.account.parcels.map(({ awb }) => awb)).toEqual(await numbers());
    expect(courier.account.wallet).toBe(wallet - 2 * 130);
  },
);
