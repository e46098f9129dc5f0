import { DAY } from '@pallu/rules';
import { expect, expectSoundPage, test } from '../../harness';
import { button, card, expectOrderState, field, fillIn, readWhatsAppLink, unfold } from './steps';

test.use({ ownShop: { data: 'empty' } });

test(
  'a piece is held and its link sent within five taps',
  { tag: ['@phone', '@main'] },
  async ({ adminPage: page, owner }) => {
    const saree = await owner.products.create({
      name: 'Red Ikat',
      category: 'Silk',
      price: 4200,
      stock: 1,
    });
    let taps = 0;
    await page.exposeFunction('tapped', () => taps++);
    await page.addInitScript('addEventListener("pointerdown", () => tapped(), true)');
    await page.goto('/admin/manage');

    await button(page, 'Sell Red Ikat in chat').tap();
    await field(page, 'Phone').tap();
    await page.keyboard.insertText('+91 98765 43210');
    await button(page, 'Book · ₹4,200').tap();
    await expectOrderState(page, 'Booked', 'Unpaid');
    await expectSoundPage(page);
    const [chat] = await Promise.all([
      page.context().waitForEvent('page'),
      page.getByRole('link', { name: 'Send on WhatsApp' }).tap(),
    ]);
    await chat.waitForURL(/wa\.me/);
    await expect.poll(() => taps).toBe(4);

    const [order] = (await owner.orders.list()).items;
    expect(readWhatsAppLink(chat.url())).toEqual({
      to: '919876543210',
      text: expect.stringMatching(new RegExp(`Red Ikat.*token=${order.token}`, 's')),
    });
    expect(order.channel).toBe('chat');
    expect((Date.parse(order.holdUntil) - Date.parse(order.createdAt)) / DAY).toBeCloseTo(1, 1);
    expect((await owner.products.get(saree._id)).stock).toBe(0);

    await page.goto('/admin/sell');
    await page.getByRole('link', { name: `Booked in order ${order.number}` }).tap();
    await expectOrderState(page, 'Booked', 'Unpaid');
  },
);

test(
  'a sale paid in cash is recorded from a code, once, though its answer is lost',
  { tag: '@phone' },
  async ({ adminPage: page, owner, allowConsoleError }) => {
    allowConsoleError(/ERR_FAILED|409/);
    const cloth = await owner.products.create({
      name: 'Mul Cotton',
      category: 'Cotton',
      unit: 'metre',
      minLength: 1,
      lengthStep: 0.5,
      price: 349,
      stock: 5,
    });
    const kurta = await owner.products.create({
      name: 'Wine Kurta',
      category: 'Crape',
      optionName: 'Size',
      variants: [
        { title: 'S', price: 1000, stock: 1 },
        { title: 'L', price: 1200, stock: 1 },
      ],
    });
    await owner.addOns.create({
      name: 'Alteration',
      price: 100,
      measurements: ['Waist'],
      productIds: [kurta._id],
    });

    await page.goto('/admin/sell');
    await page.getByRole('searchbox').fill(cloth.code.toLowerCase());
    await expect(page.getByRole('main').getByRole('listitem').first()).toContainText('Mul Cotton');
    await expectSoundPage(page);
    await page.getByRole('link', { name: 'Mul Cotton' }).click();
    await unfold(page, 'Discount and bill');
    await field(page, 'Metres').fill('6');
    await expect(page.getByRole('main')).toContainText('Out of Stock!');
    await field(page, 'Metres').fill('2.5');
    await expect(page.getByRole('main')).toContainText('Subtotal₹872.50Shipping₹99');

    await button(page, 'Add another piece').click();
    await button(page, 'Add Wine Kurta').click();
    await button(page, 'Paid in cash').click();
    await button(page, /^Record the sale/).click();
    await expect(page.getByRole('alert')).toHaveText('Please choose the size of Wine Kurta.');
    await button(page, 'L').click();
    await page.getByLabel('Alteration').check();
    await button(page, /^Record the sale/).click();
    await expect(page.getByRole('alert')).toHaveText(
      'Please fill in the Waist field for Wine Kurta.',
    );
    await fillIn(page, { Waist: '30', 'Agreed discount': '72.50', Name: 'Test Shopper' });
    await page.getByLabel('She has taken it with her').check();
    await expect(page.getByRole('main')).toContainText('Total₹2,100');
    await expectSoundPage(page);

    await page.route('**/api/orders', (route) => route.fetch().then(() => route.abort()));
    await button(page, 'Record the sale · ₹2,100').click();
    await expect(page.getByRole('alert')).toContainText('could not be reached');
    await page.unrouteAll();
    await button(page, /^Record the sale/).click();
    await expectOrderState(page, 'Delivered', 'Paid');
    await expect(card(page, 'Products')).toContainText(
      /2\.5 m × ₹349₹872\.50.*Wine Kurta \(L\).*Waist30/,
    );
    expect((await owner.orders.list()).total).toBe(1);
    expect((await owner.products.get(cloth._id)).stock).toBe(2.5);
  },
);
