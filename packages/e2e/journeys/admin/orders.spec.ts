import { createClient } from '@pallu/sdk';
import { expect, expectSoundPage, test } from '../../harness';
import {
  ADDRESS,
  answer,
  button,
  buy,
  card,
  download,
  expectOrderState,
  field,
  fillIn,
  listen,
  openFromMenu,
  readWhatsAppLink,
  REGISTERED,
  reveal,
  takeStep,
} from './steps';

test.use({ ownShop: { data: 'empty' } });

const saree = (owner, name, price, stock = 1) =>
  owner.products.create({ name, price, stock, category: 'Silk', hsn: '5007' });
const message = async (page) =>
  readWhatsAppLink(await page.getByRole('link', { name: 'WhatsApp' }).getAttribute('href'));

test(
  'an order paid online is shipped, partly returned, refunded and handed to the accountant',
  { tag: '@main' },
  async ({ adminPage: page, page: shopper, owner, shop }) => {
    await owner.settings.update(REGISTERED);
    await owner.coupons.create({ code: 'FIVE', kind: 'amount', value: 500 });
    const [red, blue] = [
      await saree(owner, 'Red Silk', 3000),
      await saree(owner, 'Blue Silk', 2000),
    ];
    const blouse = await owner.addOns.create({
      name: 'Blouse stitching',
      price: 0,
      measurements: ['Bust'],
      productIds: [red._id],
    });
    const spoken = await listen(page);
    const connected = page
      .waitForEvent('websocket')
      .then((socket) =>
        socket.waitForEvent('framereceived', ({ payload }) => payload.startsWith('40')),
      );
    await page.goto('/admin/orders');
    await expect(page.getByText('No orders yet')).toBeVisible();
    await connected;

    await test.step('she pays in the sandbox, and the open page hears of it', async () => {
      const { paymentLink } = await createClient(shop).checkout.placeOrder({
        cartItems: [
          { id: red._id, quantity: 1, addOns: [{ id: blouse._id, measurements: { Bust: '36' } }] },
          { id: blue._id, quantity: 1 },
        ],
        coupon: 'FIVE',
        userName: 'Test Shopper',
        userEmail: 'guest@example.com',
        userPhone: '9876543210',
        address: ADDRESS,
        paymentMethod: 'razorpay',
      });
      await shopper.goto(paymentLink.short_url);
      await button(shopper, 'Pay successfully').click();
      await expect(page.getByRole('row', { name: '#1001' })).toContainText(
        'To packPaidfirst order₹4,500',
      );
      await expect(page.getByRole('link', { name: /^Orders\s*1\s*new$/ })).toBeVisible();
      await expect.poll(() => spoken).toEqual(['en-IN: New order #1001 for ₹4,500']);
      await expectSoundPage(page);
    });

    await test.step('the address is corrected, and the label is printed', async () => {
      await page.getByRole('link', { name: '#1001' }).click();
      await expect(page.getByRole('link', { name: /1\s*new$/, includeHidden: true })).toHaveCount(
        0,
      );
      await button(page, 'Edit address').click();
      await field(page.getByRole('dialog'), 'Address').fill('7 Test Road');
      await expectSoundPage(page);
      await answer(page, 'Save address');
      await expect(card(page, 'Customer')).toContainText('7 Test Road');
      await button(page, 'Print').click();
      const { content } = await download(page, button(page, 'A4 paper'));
      expect(content.toString('latin1', 0, 5)).toBe('%PDF-');
    });

    await test.step('it is packed, sent and delivered', async () => {
      await takeStep(page, 'Mark packed');
      await expectOrderState(page, 'Packed', 'Paid');
      await takeStep(page, 'Dispatch');
      await fillIn(page, { Courier: 'India Post', 'Tracking number': 'EK123456789IN' });
      await answer(page, 'Dispatch');
      await expectOrderState(page, 'In transit', 'Paid');
      expect(await message(page)).toEqual({
        to: '919876543210',
        text: expect.stringContaining('EK123456789IN'),
      });
      await takeStep(page, 'Mark delivered');
      await answer(page, 'Yes, delivered');
      await expectOrderState(page, 'Delivered', 'Paid');
    });

    await test.step('one saree comes back, and its share of the price goes back', async () => {
      await takeStep(page, 'Take a return');
      await page.getByRole('checkbox', { name: 'Blue Silk' }).check();
      await expectSoundPage(page);
      await answer(page, 'Take it back');
      await expect(page.getByText('You owe the customer ₹1,800.')).toBeVisible();
      await takeStep(page, 'Refund');
      await answer(page, 'Send ₹1,800');
      await expectOrderState(page, 'Delivered', 'Partly refunded');
      expect((await owner.products.get(blue._id)).stock).toBe(1);
      await field(page, 'Note').fill('Too dark for her');
      await button(page, 'Add note').click();
      await expect(card(page, 'History').getByRole('listitem').first()).toContainText(
        'Too dark for her',
      );
      await expectSoundPage(page);
    });

    await test.step('the documents download, and the month lists them with those of the new address', async () => {
      for (const kind of [/^Invoice/, /^Credit note/]) {
        const { name, content } = await download(page, button(page, kind).last());
        expect([name.slice(-4), content.toString('latin1', 0, 5)]).toEqual(['.pdf', '%PDF-']);
      }
      await openFromMenu(page, 'Money', 'Month end, GST');
      await field(page, 'Month').selectOption({ index: 0 });
      await expect(card(page, 'Orders placed in the month')).toContainText(
        '₹5,000Price × quantity, before discounts and shippingDiscounts₹500Returns₹1,800Refunds₹1,800',
      );
      const register = (
        await download(page, button(page, 'Sales register as CSV'))
      ).content.toString();
      const [{ _id }] = (await owner.orders.list()).items;
      const numbers = (await owner.orders.get(_id)).documents.map(({ number }) => number);
      expect(numbers.map((number) => register.includes(number))).toEqual([true, true, true, true]);
      expect(
        (await download(page, button(page, 'GSTR-1 HSN as CSV'))).content.toString(),
      ).toContain('5007');
      await expectSoundPage(page);
    });
  },
);

test(
  'a day of UPI, cash on delivery, a refused parcel and failed mail',
  { tag: '@phone' },
  async ({ adminPage: page, owner, shop }) => {
    await owner.settings.update({ payments: { upi: true, upiAddress: 'test@example' } });
    const { _id: id } = await saree(owner, 'Green Silk', 2000, 10);
    const one = [{ id, quantity: 1 }];
    const stock = async () => (await owner.products.get(id)).stock;
    const open = (order) => page.goto(`/admin/orders/${order._id}`);
    const shopper = createClient(shop);

    await shop.inbox.waitFor({ subject: /UPI/ });
    shop.inbox.refuse('permanently');
    const collected = await buy(shop, one, { userEmail: 'first@example.com' });
    await expect.poll(async () => (await owner.failedMail.list()).length).toBe(2);
    shop.inbox.refuse(null);
    const [refused, cancelled] = [
      await buy(shop, one),
      await buy(shop, one),
      await buy(shop, one),
      await buy(shop, one),
    ];
    const byUpi = await buy(shop, one, { paymentMethod: 'upi' });
    await shopper.orders.giveUpiReference(byUpi.token, '111111111111');
    await owner.orders.step(collected._id, { step: 'deliver' });
    await owner.orders.step(refused._id, { step: 'dispatch' });

    await test.step('Today leads to what waits', async () => {
      await page.goto('/');
      await button(page, '3 To pack').click();
      await expect(card(page, 'To pack').getByRole('listitem')).toHaveCount(3);
      await page.getByRole('link', { name: '2 mails could not be sent.' }).click();
      const mails = page.getByRole('main').getByRole('listitem');
      await expect(mails).toHaveCount(2);
      await expectSoundPage(page);
      await button(mails.filter({ hasText: shop.owner.email }), 'Remove').click();
      await answer(page, 'Remove');
      await expect(mails).toHaveCount(1);
      await button(mails, 'Send again').click();
      await shop.inbox.waitFor({ to: 'first@example.com', subject: 'confirmed' });
    });

    await test.step('the list pages by five, filters and exports', async () => {
      await openFromMenu(page, /^Orders/);
      const rows = page.locator('tbody tr');
      await expect(rows).toHaveCount(5);
      await page.keyboard.press('ArrowRight');
      await expect(rows).toHaveText([/#1001/]);
      const search = page.getByRole('searchbox');
      await search.fill('first@');
      await expect(page.getByText('Revenue from 1 order')).toBeVisible();
      await reveal(page, 'More actions');
      const { content } = await download(page, button(page, 'Export CSV'));
      await page.keyboard.press('Escape');
      expect(content.toString().trim().split('\n')).toHaveLength(2);
      await search.fill('');
      await expect(rows).toHaveCount(5);

      await reveal(page, 'Filters');
      await field(page, 'To').fill('2020-01-01');
      await expect(page.getByText('No orders match')).toBeVisible();
      await field(page, 'To').fill('');
      await expect(rows).toHaveCount(5);
      await button(page, 'Needs you').click();
      await expect(rows).toHaveText([/UPI to confirm/]);
      await rows.getByRole('link').click();
    });

    await test.step('a wrong UPI reference is sent back, and the right one confirmed', async () => {
      await button(page, 'Not received: 111111111111').click();
      await answer(page, 'Not received');
      await expectOrderState(page, 'Booked', 'Unpaid');
      await shopper.orders.giveUpiReference(byUpi.token, '222222222222');
      await expect(page.getByText('with reference 222222222222')).toBeVisible();
      await takeStep(page, 'Record payment');
      await expectSoundPage(page);
      await answer(page, 'Yes, I have it');
      await expectOrderState(page, 'To pack', 'Paid');
    });

    await test.step('cash is collected, a parcel comes back damaged, and an order is cancelled', async () => {
      await open(collected);
      await expectOrderState(page, 'Delivered', 'Paid', 'COD pending');
      await takeStep(page, 'Record payment');
      await answer(page, 'Yes, I have it');
      await expectOrderState(page, 'Delivered', 'Paid');

      await open(refused);
      await takeStep(page, 'Parcel refused');
      await answer(page, 'Mark refused');
      await takeStep(page, 'Take a return');
      await answer(page, 'Damaged');
      await answer(page, 'Take it back');
      await expectOrderState(page, 'Returned', 'Never paid');
      expect(await stock()).toBe(4);

      await open(cancelled);
      await takeStep(page, 'Cancel order');
      await answer(page, 'Cancel order');
      await expectOrderState(page, 'Cancelled', 'Never paid');
      expect(await stock()).toBe(5);
    });
  },
);
