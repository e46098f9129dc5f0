import { createClient } from '@pallu/sdk';
import JsBarcode from 'jsbarcode';
import { expect, expectSoundPage, test } from '../../harness';
import { answer, button, buy, card, download, field } from './steps';

const [COD_ORDERS, UPI_ORDERS] = [15, 10];
const ALL = COD_ORDERS + UPI_ORDERS;

async function receiveOrders(shop, owner) {
  await owner.settings.update({ payments: { upi: true, upiAddress: 'seller@bank' } });
  const { _id } = await owner.products.create({
    name: 'Red Ikat',
    category: 'Silk',
    price: 2000,
    stock: ALL,
  });
  for (let index = 0; index < ALL; index++) {
    const paymentMethod = index < COD_ORDERS ? 'cod' : 'upi';
    const buyer = {
      userName: `Test Shopper ${index + 1}`,
      userPhone: String(9_876_500_000 + index),
    };
    const { token } = await buy(shop, [{ id: _id, quantity: 1 }], { ...buyer, paymentMethod });
    if (paymentMethod === 'upi')
      await createClient(shop).orders.giveUpiReference(token, String(400_000_000_000 + index));
  }
}

/** The page counts its own taps and keys. What happens in the phone's own dialogs is added where it occurs. */
async function countEffort(admin) {
  const effort = { taps: 0, keys: 0 };
  await admin.exposeFunction('spent', (kind) => effort[kind]++);
  await admin.addInitScript(`
    addEventListener('pointerdown', () => spent('taps'), true);
    addEventListener('beforeinput', () => spent('keys'), true);`);
  return effort;
}

const selectAll = (admin, queue) => card(admin, queue).getByLabel('Select all').click();

/** The seller ticks each payment as it is found in the bank's app. */
async function confirmPrintAndPack(admin, effort, look, pagesEach) {
  await admin.goto('/');
  const payments = card(admin, 'Payments').getByRole('listitem');
  await expect(payments).toHaveCount(UPI_ORDERS);
  await expect(payments.first()).toContainText(/₹2,000.*400000000015/);
  for (const payment of await payments.all()) await payment.getByRole('checkbox').click();
  await look(admin);
  // A slip of the finger must not answer the question that follows.
  await button(admin, 'Confirm 10 payments').dblclick();
  effort.taps -= 1;
  await answer(admin, 'Yes, confirm');

  await selectAll(admin, 'To pack');
  await look(admin);
  await button(admin, 'Print').click();
  const papers = await download(admin, button(admin, '4 × 6 inch labels'));
  expect(papers.content.toString('latin1').match(/\/Type \/Page\n/g)).toHaveLength(
    1 + pagesEach * ALL,
  );
  effort.taps += 2; // Opening the file, and Print.
  await button(admin, 'Mark 25 packed').click();
  await expect(card(admin, 'To hand over').getByRole('listitem')).toHaveCount(ALL);
}

async function uploadRemittances(admin, effort, sheet) {
  await admin.getByRole('link', { name: 'COD report' }).click();
  const [picker] = await Promise.all([
    admin.waitForEvent('filechooser'),
    button(admin, 'Choose the report').last().click(),
  ]);
  await picker.setFiles({
    name: 'remittance.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from(sheet),
  });
  effort.taps += 1; // Choosing the file.
  await expect(card(admin, 'Paid in full')).toContainText('15 parcels');
  await expectSoundPage(admin);
  await button(admin, 'Record ₹30,000').click();
  await expect(admin.getByText('Recorded ₹30,000.')).toBeVisible();
}

async function expectAllDeliveredAndPaid(owner) {
  const { items } = await owner.orders.list();
  expect(items.map(({ status, paymentStatus }) => `${status} ${paymentStatus}`)).toEqual(
    Array(ALL).fill('delivered paid'),
  );
}

test.describe('with Shiprocket', () => {
  test.use({ ownShop: { data: 'empty', booksCourier: true } });

  test(
    '25 orders are confirmed, printed and booked in 30 taps, with nothing typed',
    { tag: '@phone' },
    async ({ adminPage: admin, owner, shop }) => {
      const { courier } = shop;
      await receiveOrders(shop, owner);
      const effort = await countEffort(admin);
      // Only a bill for each, as the labels are the courier's.
      await confirmPrintAndPack(admin, effort, expectSoundPage, 1);

      await selectAll(admin, 'To hand over');
      await button(admin, 'Book courier').click();
      const book = button(admin, 'Book 25 for ₹2,950');
      await expect(book).toBeVisible();
      await expectSoundPage(admin);
      await book.click();
      const open = async (name) => {
        const [tab] = await Promise.all([
          admin.waitForEvent('popup'),
          admin.getByRole('link', { name }).click(),
        ]);
        await expect(tab.locator('main p')).toHaveCount(ALL);
        await tab.close();
        effort.taps += 2; // Print, and back.
      };
      await open('Open the courier’s labels');
      await answer(admin, 'Ask for pickup');
      await open('Open the manifest');
      await expectSoundPage(admin);
      await answer(admin, 'Done');
      const booking = effort.taps;
      expect(booking).toBeLessThanOrEqual(30);
      expect(
        courier.account.parcels.map(({ isCod, total, hasPickup }) => [isCod && total, hasPickup]),
      ).toEqual([
        ...Array(COD_ORDERS).fill([2000, true]),
        ...Array(UPI_ORDERS).fill([false, true]),
      ]);

      const [troubled, ...others] = courier.account.parcels;
      await courier.move(troubled.awb, 'undelivered');
      for (const { awb } of others) await courier.move(awb, 'delivered');
      await admin.getByRole('button', { name: '1 Problems' }).click();
      await expect(card(admin, 'Problems')).toContainText('Customer not available');
      await expectSoundPage(admin);
      await button(admin, 'Try again').click();
      await expect(card(admin, 'Problems')).toBeHidden();
      await courier.move(troubled.awb, 'delivered');
      await admin.getByRole('button', { name: '15 COD pending' }).click();
      await uploadRemittances(admin, effort, courier.remittanceSheet());
      await expectAllDeliveredAndPaid(owner);
      console.log(`Booked in ${booking} taps; delivery and cash in ${effort.taps - booking}`);
      expect(effort.taps - booking).toBeLessThanOrEqual(8);
      expect(effort.keys).toBe(0);
    },
  );

  test(
    'one order’s booking is cancelled and made again from its page',
    { tag: '@desktop' },
    async ({ adminPage: admin, owner, shop }) => {
      const product = await owner.products.create({
        name: 'Red Ikat',
        category: 'Silk',
        price: 2000,
        stock: 2,
      });
      const order = await buy(shop, [{ id: product._id, quantity: 1 }]);
      const island = await buy(shop, [{ id: product._id, quantity: 1 }], {
        userPhone: '9000074430',
        userEmail: 'island@example.com',
        address: {
          line1: '1 Test Road',
          city: 'Nicobar',
          state: 'Andaman and Nicobar Islands',
          pincode: '744301',
        },
      });
      await owner.today.steps({ step: 'pack', ids: [order._id, island._id] });
      await admin.goto('/admin/today');
      await selectAll(admin, 'To hand over');
      await expectSoundPage(admin);
      await button(admin, 'Book courier').click();
      await expect(card(admin, 'Cannot be booked')).toContainText(
        `#${island.number} · Test ShopperNo Shiprocket courier serves PIN 744301`,
      );
      await expectSoundPage(admin);
      await answer(admin, 'Book 1 for ₹130');
      await answer(admin, 'Later');

      await admin.getByRole('link', { name: `#${order.number}` }).click();
      await button(admin, 'Cancel booking').click();
      await answer(admin, 'Cancel the booking');
      await button(admin, 'Book courier with Shiprocket').click();
      await answer(admin, 'Fastest');
      await answer(admin, 'Book 1 for ₹190');
      await answer(admin, 'Later');
      await expect(card(admin, 'Courier')).toContainText('Demo Air');
      await expectSoundPage(admin);
      expect(shop.courier.account.wallet).toBe(10_000 - 190);
    },
  );
});

/** A camera that sees whatever barcode it is shown. */
const CAMERA = `
  const view = Object.assign(document.createElement('canvas'), { width: 640, height: 360 });
  const pen = view.getContext('2d');
  let bars = '';
  window.holdUp = (modules) => (bars = modules);
  navigator.mediaDevices.getUserMedia = async () => {
    setInterval(() => {
      pen.fillStyle = '#eee';
      pen.fillRect(0, 0, 640, 360);
      pen.fillStyle = '#222';
      [...bars].forEach((bar, at) => bar === '1' && pen.fillRect(60 + at * 3, 100, 3, 160));
    }, 100);
    return view.captureStream();
  };`;

function holdUp(admin, text) {
  const drawn = {};
  JsBarcode(drawn, text, { format: 'CODE128' });
  return admin.evaluate(`holdUp('${drawn.encodings[0].data}')`);
}

test.describe('without it', () => {
  test.use({ ownShop: { data: 'empty' } });

  test(
    '25 orders are confirmed, printed and dispatched in 40 taps and a scan each',
    { tag: '@phone' },
    async ({ adminPage: admin, page, owner, shop }) => {
      await receiveOrders(shop, owner);
      await admin.addInitScript(CAMERA);
      const effort = await countEffort(admin);
      await confirmPrintAndPack(admin, effort, () => undefined, 2);

      await button(admin, 'Scan').click();
      await field(admin, 'Courier').selectOption('Delhivery');
      effort.taps += 3; // Opening the list, choosing, and allowing the camera.
      const orders = (await owner.orders.list()).items.toReversed();
      const numberOf = ({ number }) => String(14_112_345_000_000 + number);
      // The last parcel is on top of the pile, so its own label is scanned first.
      const last = orders.at(-1);
      await holdUp(admin, String(last.number));
      await expect(field(admin, 'The next scan is for')).toHaveValue(String(last.number));
      for (const order of [last, ...orders.slice(0, -1)]) {
        await holdUp(admin, numberOf(order));
        await admin.getByText(`#${order.number} · ${order.name} has ${numberOf(order)}.`).waitFor();
      }
      await expectSoundPage(admin);
      await answer(admin, 'Dispatch 25 parcels');
      const onTheWay = admin.getByRole('button', { name: '25 On the way' });
      await expect(onTheWay).toBeVisible();
      const dispatching = effort.taps;
      expect(dispatching).toBeLessThanOrEqual(40);
      await page.goto(`/order-confirmation?token=${last.token}`);
      await expect(page.getByRole('link', { name: 'Track it with Delhivery' })).toHaveAttribute(
        'href',
        `https://www.delhivery.com/track/package/${numberOf(last)}`,
      );

      await onTheWay.click();
      await selectAll(admin, 'On the way');
      await button(admin, 'Mark 25 delivered').click();
      await answer(admin, 'Yes, delivered');
      await expect(card(admin, 'COD pending')).toContainText('Total ₹30,000');
      const rows = orders.slice(0, COD_ORDERS).map((order) => `${numberOf(order)},2000`);
      await uploadRemittances(admin, effort, ['Waybill,COD Amount', ...rows].join('\n'));
      await expectAllDeliveredAndPaid(owner);
      console.log(
        `Dispatched in ${dispatching} taps; delivery and cash in ${effort.taps - dispatching}`,
      );
      expect(effort.taps - dispatching).toBeLessThanOrEqual(8);
      expect(effort.keys).toBe(0);
    },
  );

  test('a wrong courier is corrected for parcels that are scanned already', async ({
    adminPage: admin,
    owner,
    shop,
  }) => {
    const { _id } = await owner.products.create({
      name: 'Red Ikat',
      category: 'Silk',
      price: 2000,
      stock: 3,
    });
    const orders = [];
    for (let count = 0; count < 3; count++) {
      orders.push(await buy(shop, [{ id: _id, quantity: 1 }]));
      await owner.orders.step(orders[count]._id, { step: 'pack' });
    }
    const parcels = () =>
      Promise.all(orders.map(async (order) => (await owner.orders.get(order._id)).shipments[0]));
    await admin.addInitScript(CAMERA);
    await admin.goto('/');
    await button(admin, 'Scan').click();
    await field(admin, 'Courier').selectOption('DTDC');
    for (const number of ['14326480716231', '14326480716232', 'FMPC1234567890']) {
      await holdUp(admin, number);
      await admin.getByText(`has ${number}.`).waitFor();
    }
    await answer(admin, 'Later');
    await admin.reload();

    await button(admin, 'Scan').click();
    await field(admin, 'Courier').selectOption('Xpressbees');
    await expect(admin.getByText('You saved 3 parcels with DTDC.')).toBeVisible();
    await expectSoundPage(admin);
    expect((await parcels()).map(({ courier }) => courier)).toEqual(['DTDC', 'DTDC', 'DTDC']);
    await button(admin, 'Change to Xpressbees').click();
    await expect(admin.getByText('3 parcels will go with Xpressbees.')).toBeVisible();

    await field(admin, 'Courier').selectOption('Ekart');
    await field(admin, 'The next scan is for').selectOption(String(orders[2].number));
    await button(admin, 'Change to Ekart').click();
    await expect(admin.getByText(`#${orders[2].number} will go with Ekart.`)).toBeVisible();
    await answer(admin, 'Dispatch 3 parcels');
    await expect(admin.getByRole('button', { name: '3 On the way' })).toBeVisible();
    expect((await parcels()).map(({ trackingUrl }) => trackingUrl)).toEqual([
      'https://www.xpressbees.com/shipment/tracking?awbNo=14326480716231',
      'https://www.xpressbees.com/shipment/tracking?awbNo=14326480716232',
      'https://ekartlogistics.com/shipmenttrack/FMPC1234567890',
    ]);
  });

  test(
    'an invited packer pastes tracking numbers, sees nothing else, and is removed',
    { tag: '@phone' },
    async ({ adminPage: admin, page, owner, shop, allowConsoleError }) => {
      const product = await owner.products.create({
        name: 'Red Ikat',
        category: 'Silk',
        price: 2000,
        stock: 2,
      });
      const orders = [
        await buy(shop, [{ id: product._id, quantity: 1 }]),
        await buy(shop, [{ id: product._id, quantity: 1 }]),
      ];
      await admin.goto('/admin/team');
      await button(admin, 'Invite').click();
      await field(admin, 'Name').fill('Helper');
      await answer(admin, 'Make the link');
      await page.goto(await field(admin, 'Link').inputValue());
      await answer(admin, 'Done');

      await field(page, 'Phone or email').fill('helper@example.com');
      await field(page, 'Password').fill('a long password');
      await expectSoundPage(page);
      await button(page, 'Join').click();
      await selectAll(page, 'To pack');
      await button(page, 'Mark 2 packed').click();
      await button(page, 'Paste').click();
      await field(page, 'Courier').selectOption('India Post');
      await field(page, 'The list').fill('EE123456781IN');
      await expect(button(page, 'Dispatch 1 parcel')).toBeDisabled();
      await field(page, 'The list').fill('EE123456781IN\nEE123456782IN');
      await expectSoundPage(page);
      await owner.orders.step(orders[1]._id, { step: 'cancel' });
      await field(page, 'The list').fill(`${orders[0].number} EE123456781IN`);
      await answer(page, 'Dispatch 1 parcel');
      await expect(page.getByText('Nothing is waiting')).toBeVisible();
      expect(await owner.orders.get(orders[0]._id)).toMatchObject({
        status: 'in-transit',
        trackingNumber: 'EE123456781IN',
      });
      await button(page, 'Undo a step').click();
      await expectSoundPage(page);
      await page.getByRole('button', { name: `Undo #${orders[0].number}` }).click();
      await expect(button(page, 'Paste')).toBeVisible();
      expect((await owner.orders.get(orders[0]._id)).status).toBe('packed');
      await page.goto(`${shop.adminUrl}/admin/settings`);
      await expect(page).toHaveURL(/\/admin\/today$/);

      allowConsoleError(/403/);
      await admin.reload();
      await expect(admin.getByText('Joined as a packer')).toBeVisible();
      await expectSoundPage(admin);
      await button(admin, 'Remove Helper').click();
      await answer(admin, 'Remove');
      await expect(admin.getByText('Removed Helper')).toBeVisible();
      await page.reload({ waitUntil: 'commit' });
      await expect(page).toHaveURL(`${shop.shopUrl}/`);
    },
  );
});
