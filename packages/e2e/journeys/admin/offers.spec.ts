import { DAY, dayOf } from '@pallu/rules';
import { createClient } from '@pallu/sdk';
import { expect, expectSoundPage, test } from '../../harness';
import {
  answer,
  button,
  buy,
  card,
  download,
  expectToast,
  field,
  fillIn,
  openFromMenu,
  REGISTERED,
} from './steps';

test.use({ ownShop: { data: 'empty' } });

const rows = (page) => page.getByRole('main').getByRole('listitem');

test(
  'an add-on, a sale, a coupon and a tax rate each reach the shopper’s total',
  { tag: '@phone' },
  async ({ adminPage: page, owner, shop }) => {
    await owner.settings.update(REGISTERED);
    const { _id: id } = await owner.products.create({
      name: 'Red Ikat',
      category: 'Silk',
      description: 'Handwoven.',
      price: 2000,
      stock: 1,
    });
    const quote = (changes) =>
      createClient(shop).checkout.quote({ cartItems: [{ id, quantity: 1 }], ...changes });

    await page.goto('/admin/add-ons');
    await button(page, 'New add-on').click();
    await fillIn(page, {
      Name: 'Blouse stitching',
      'Price for each piece': '800',
      'Extra days': '5',
      'Measurements to ask for': 'Bust\nSleeve, full',
    });
    await answer(page, 'Save add-on');
    await expect(page.getByRole('alert')).toHaveText(
      'Please choose at least one category or product.',
    );
    await answer(page, 'Silk');
    await expectSoundPage(page);
    await answer(page, 'Save add-on');
    await expect(rows(page)).toHaveText([
      /Blouse stitching₹800 · 5 extra days · 2 measurementsSilk/,
    ]);
    expect(await owner.products.addOns(id)).toMatchObject([
      { price: 800, measurements: ['Bust', 'Sleeve, full'] },
    ]);

    await openFromMenu(page, 'Marketing', 'Offers');
    await button(page, 'New offer').click();
    await fillIn(page, {
      Name: 'Pongal',
      'Percent off': '25',
      'Last day': dayOf(Date.now() + 2 * DAY),
    });
    await page.getByRole('searchbox').fill('ikat');
    await button(page, 'Add Red Ikat').click();
    await expect(button(page, 'Remove Red Ikat')).toBeVisible();
    await expectSoundPage(page);
    await answer(page, 'Save offer');
    await expect(rows(page)).toHaveText([/Pongal Running25% off · 1 product/]);
    expect((await quote()).total).toBe(1500);

    await test.step('editing a product during its sale keeps its regular price', async () => {
      await page.goto(`/admin/edit/${id}`);
      await expect(field(page, 'Price (₹)')).toHaveValue('2000');
      await field(page, 'Stock').fill('2');
      await button(page, 'Update Product').click();
      await expectToast(page, 'Product updated');
      await openFromMenu(page, 'Marketing', 'Offers');
      await button(page, 'End Pongal').click();
      await answer(page, 'End offer');
      await expectToast(page, 'Offer ended');
      expect(await owner.products.get(id)).toMatchObject({
        price: 2000,
        listPrice: null,
        stock: 2,
      });
    });

    await openFromMenu(page, 'Marketing', 'Coupons');
    await button(page, 'New coupon').click();
    await fillIn(page, {
      Code: 'welcome',
      Discount: '10',
      'Minimum order': '1,500',
      'Total uses': '50',
    });
    await expectSoundPage(page);
    await answer(page, 'Save coupon');
    await expect(rows(page)).toHaveText([/WELCOME Running10% off · On ₹1,500 or more0 of 50 uses/]);
    expect((await quote({ coupon: 'WELCOME' })).total).toBe(1800);
    await button(page, 'Edit WELCOME').click();
    await page.getByLabel('Switched on').uncheck();
    await answer(page, 'Save coupon');
    await expect(rows(page)).toHaveText([/WELCOME Off/]);
    await expect(quote({ coupon: 'WELCOME' })).rejects.toMatchObject({ code: 'invalid_coupon' });

    await page.goto('/admin/settings/tax');
    await button(page, 'Add a rate').click();
    await field(page, 'Rate').fill('25');
    await answer(page, 'Save rate');
    await expect(card(page, 'GST rates')).toContainText('Sarees and fabric Now25%');
    await expectSoundPage(page);
    expect((await quote()).tax).toBe(400);
  },
);

test(
  'tickets are resolved, a review is hidden and subscribers are exported',
  { tag: '@phone' },
  async ({ adminPage: page, owner, shop }) => {
    const shopper = createClient(shop);
    const { _id: productId } = await owner.products.create({
      name: 'Red Ikat',
      category: 'Silk',
      price: 2000,
      stock: 1,
    });
    const order = await buy(shop, [{ id: productId, quantity: 1 }]);
    await owner.orders.step(order._id, { step: 'deliver' });
    await shopper.orders.review(order.token, {
      productId,
      rating: 1,
      comment: '<b>Rude words</b>',
    });
    await shopper.shop.contact({
      name: 'Test Shopper',
      email: 'guest@example.com',
      phone: '9876543210',
      message: 'Is it <i>pure</i> silk?',
    });
    await shopper.newsletter.subscribe('guest@example.com');

    await page.goto('/admin/tickets');
    await expect(rows(page)).toContainText(['Is it <i>pure</i> silk?']);
    await expectSoundPage(page);
    await button(page, 'Write an answer').click();
    await field(page, 'Your answer').fill('Yes, it is.');
    await button(page, 'Send the answer').click();
    await expect(page.getByRole('dialog')).toBeHidden();
    await expect(rows(page)).toContainText(['Yes, it is.']);
    await button(page, 'Mark resolved').click();
    await expect(page.getByText('No open tickets')).toBeVisible();
    await button(page, 'Resolved').click();
    await expect(button(rows(page), 'Reopen')).toBeVisible();

    await openFromMenu(page, 'Customers', 'Reviews');
    await expect(rows(page)).toContainText(['<b>Rude words</b>']);
    await button(page, 'Hide').click();
    await expectToast(page, 'Review hidden');
    expect((await shopper.products.reviews(productId)).total).toBe(0);
    await expectSoundPage(page);

    await openFromMenu(page, 'Marketing', 'Subscribers');
    await expect(rows(page)).toContainText(['guest@example.com']);
    expect((await download(page, button(page, 'Export CSV'))).content.toString()).toContain(
      'guest@example.com',
    );
    await expectSoundPage(page);
  },
);
