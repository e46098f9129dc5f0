import { createClient } from '@pallu/sdk';
import { expect, expectSoundPage, test } from '../../harness';
import {
  answer,
  button,
  buy,
  card,
  demoAsset,
  download,
  expectOrderState,
  field,
  fillIn,
  REGISTERED,
  takeStep,
  unfold,
} from './steps';

test.use({ ownShop: { data: 'empty' } });

test.beforeEach(({ owner }) =>
  owner.settings.update({
    ...REGISTERED,
    payments: { upi: true, upiAddress: 'test@example' },
    returns: { windowDays: 7 },
  }),
);

const product = (owner, name, price, fields = { stock: 1 }) =>
  owner.products.create({ name, price, category: 'Silk', hsn: '5007', ...fields });
const one = ({ _id }) => ({ id: _id, quantity: 1 });
const orderPage = ({ token }) => `/order-confirmation?token=${token}`;
const preview = (page) => page.getByRole('status', { name: 'After this change' });
const documentsOf = async (owner, { _id }) =>
  (await owner.orders.get(_id)).documents.map(({ kind, total }) => `${kind} ${total}`);

async function buyPaid(shop, owner, items) {
  const order = await buy(shop, items, { paymentMethod: 'upi' });
  return owner.orders.recordPayment(order._id, { method: 'upi' });
}

test(
  'a paid order is edited upwards and its balance paid, then downwards and refunded',
  { tag: '@phone' },
  async ({ adminPage: page, page: shopper, owner, shop, allowConsoleError }) => {
    allowConsoleError(/409 .*amendments/);
    const [red, blue, dupatta] = [
      await product(owner, 'Red Silk', 3000),
      await product(owner, 'Blue Silk', 2000),
      await product(owner, 'Kota Dupatta', 850),
    ];
    const order = await buyPaid(shop, owner, [one(red), one(blue)]);
    await page.goto(`/admin/orders/${order._id}`);

    await test.step('a dupatta is added, with the balance shown first', async () => {
      await button(page, 'Edit order').click();
      await button(page, 'Add another piece').click();
      await button(page, 'Add Kota Dupatta').click();
      await expect(preview(page)).toContainText('New total ₹5,850. The customer will owe ₹850.');
      await expectSoundPage(page);
      await answer(page, 'Save changes');
      await expectOrderState(page, 'To pack', 'Balance owed');
      expect((await owner.products.get(dupatta._id)).stock).toBe(0);
    });

    await test.step('the shopper pays it from the same link', async () => {
      await shopper.goto(orderPage(order));
      await expect(
        shopper.getByText('Please pay the remaining ₹850.00 on this page'),
      ).toBeVisible();
      await button(shopper, 'Pay ₹850.00 by UPI').click();
      await expect(shopper.getByRole('img', { name: /^QR code/ })).toBeVisible();
      await expectSoundPage(shopper);
      await button(shopper, 'Pay ₹850.00 Online').click();
      await button(shopper, 'Pay successfully').click();
      await expect(shopper.getByText('₹850.00 paid online ₹5,000.00 paid by UPI')).toBeVisible();
      await expectOrderState(page, 'To pack', 'Paid');
    });

    await test.step('a saree is removed, and a screen that missed a change is refused', async () => {
      await button(page, 'Edit order').click();
      await owner.orders.step(order._id, { step: 'pack' });
      await button(page, 'Remove Blue Silk').click();
      await expect(preview(page)).toContainText('This order has changed');
      await answer(page, 'Go back');
      await answer(page, 'Discard');
      await expectOrderState(page, 'Packed', 'Paid');

      await button(page, 'Edit order').click();
      await button(page, 'Remove Blue Silk').click();
      await expect(preview(page)).toContainText('You will owe the customer ₹2,000.');
      await answer(page, 'Save changes');
      await takeStep(page, 'Refund');
      await page.getByRole('checkbox', { name: 'I have sent it myself' }).check();
      await answer(page, 'Record ₹2,000');
      await expectOrderState(page, 'To pack', 'Partly refunded');
      await expectSoundPage(page);
      expect((await owner.products.get(blue._id)).stock).toBe(1);
      expect(await documentsOf(owner, order)).toEqual([
        'invoice 5000',
        'invoice 850',
        'credit-note 2000',
      ]);
      const { content } = await download(page, button(page, /^Credit note/));
      expect(content.toString('latin1', 0, 5)).toBe('%PDF-');
    });
  },
);

test(
  'an exchange goes from the shopper’s request to the second delivery',
  { tag: '@phone' },
  async ({ adminPage: page, page: shopper, owner, shop }) => {
    const variants = [
      { title: 'M', stock: 1 },
      { title: 'L', stock: 1 },
    ];
    const kurta = await product(owner, 'Ikat Kurta', 1800, { optionName: 'Size', variants });
    const stock = async () =>
      (await owner.products.get(kurta._id)).variants.map((each) => each.stock);
    const order = await buyPaid(shop, owner, [{ ...one(kurta), variantId: kurta.variants[0]._id }]);
    await owner.orders.step(order._id, {
      step: 'dispatch',
      courier: 'India Post',
      trackingNumber: 'EK1IN',
    });
    await owner.orders.step(order._id, { step: 'deliver' });
    await page.goto(`/admin/orders/${order._id}`);

    await test.step('the shopper asks, with a photo', async () => {
      await shopper.goto(orderPage(order));
      await button(shopper, 'Return or Exchange').click();
      await field(shopper, 'Reason').fill('Too tight. May I have L?');
      await shopper.getByLabel(/^Photos/).setInputFiles(demoAsset('banners/carousel1-tall.webp'));
      await expect(button(shopper, 'Remove photo 1')).toBeVisible();
      await expectSoundPage(shopper);
      await button(shopper, 'Send Request').click();
      await expect(shopper.getByText('Waiting for an answer')).toBeVisible();
    });

    await test.step('the seller accepts, and the new size is held', async () => {
      await expectOrderState(page, 'Delivered', 'Paid', 'Request to answer');
      await expect(page.getByRole('img', { name: 'Photo 1' })).toBeVisible();
      await expectSoundPage(page);
      await button(page, 'Accept, and choose the new piece').click();
      await button(page, 'Another Ikat Kurta').click();
      await button(page, 'L').click();
      await expect(preview(page)).toContainText('Nothing will be owed either way.');
      await expectSoundPage(page);
      await answer(page, 'Save exchange');
      await expect(card(page, 'Parcels')).toContainText('Waiting for the return to arrive');
      expect(await stock()).toEqual([0, 0]);
      await shopper.reload();
      await expect(
        shopper.getByText(/Please send back Ikat Kurta \(M\).*once it is with us/),
      ).toBeVisible();
    });

    await test.step('the old one arrives, and the new one is delivered', async () => {
      await takeStep(page, 'Take a return');
      await answer(page, 'Take it back');
      await takeStep(page, 'Dispatch');
      await fillIn(page, { 'Tracking number': 'EK2IN' });
      await answer(page, 'Dispatch');
      await takeStep(page, 'Mark delivered');
      await answer(page, 'Yes, delivered');
      await expectOrderState(page, 'Delivered', 'Paid');
      await expectSoundPage(page);
      await shopper.reload();
      await expect(shopper.getByRole('main')).toContainText(
        /Parcel 2Delivered\s*Ikat Kurta \(L\)\s*India Post EK2IN.*Received back/s,
      );
      await expectSoundPage(shopper);
      expect(await stock()).toEqual([1, 0]);
      expect(await documentsOf(owner, order)).toEqual([
        'invoice 1800',
        'credit-note 1800',
        'invoice 1800',
      ]);
    });
  },
);

test(
  'a chat sale on delivery takes an advance, leaves in two parcels, and a wrong tap is undone',
  { tag: '@phone' },
  async ({ adminPage: page, owner, shop }) => {
    const [red] = [await product(owner, 'Red Silk', 3000), await product(owner, 'Blue Silk', 2000)];
    await page.goto(`/admin/sell/${red._id}`);
    await button(page, 'Add another piece').click();
    await button(page, 'Add Blue Silk').click();
    await button(page, 'Cash on delivery').click();
    await unfold(page, 'Discount and bill');
    await fillIn(page, {
      'Paste from the chat': 'Test Shopper, 12 Test Road, Mysuru 570002, ph +91 98450 12345',
      'Final price for everything': '4,500',
    });
    await expect(field(page, 'State')).toHaveValue('Karnataka');
    await expectSoundPage(page);
    await button(page, 'Record the sale · ₹4,500').click();
    await expectOrderState(page, 'To pack', 'COD owed');

    await takeStep(page, 'Record payment');
    await field(page, 'Amount').fill('500');
    await answer(page, 'Yes, I have it');
    await button(page, 'Send part now').click();
    await page.getByRole('checkbox', { name: 'Red Silk' }).check();
    await answer(page, 'Pack these');
    await expect(card(page, 'Parcels')).toContainText(
      /Red Silk.*collect ₹2,200.00.*Blue Silk.*collect ₹1,800.00/,
    );
    await expectSoundPage(page);

    await button(page, 'Update parcel 1').click();
    await answer(page, 'It was delivered');
    await answer(page, 'Yes, delivered');
    await expect(card(page, 'Parcels')).toContainText('Delivered');
    await button(page, 'Update parcel 1').click();
    await answer(page, 'Undo the last step');
    await answer(page, 'Undo it');
    await expect(card(page, 'History')).toContainText(/Delivery undone.*Delivered/);
    const [{ token }] = (await owner.orders.list()).items;
    expect(await createClient(shop).orders.byToken(token)).toMatchObject({
      name: 'Test Shopper',
      phone: '9845012345',
      address: { city: 'Mysuru' },
      amountDue: 4000,
    });
  },
);
