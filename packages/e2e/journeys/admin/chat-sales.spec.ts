import { DAY } from '@pallu/rules';
import { expect, expectSoundPage, linkOpenedBy, test } from '../../harness';
import {
  ADDRESS,
  button,
  card,
  expectOrderState,
  field,
  fillIn,
  readWhatsAppLink,
  REGISTERED,
  unfold,
} from './steps';

test.use({ ownShop: { data: 'empty' } });

const IKAT = { name: 'Red Ikat', category: 'Silk', price: 2000 };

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
    const chat = await linkOpenedBy(page, () =>
      page.getByRole('link', { name: 'Send on WhatsApp' }).tap(),
    );
    await expect.poll(() => taps).toBe(4);

    const [order] = (await owner.orders.list()).items;
    expect(readWhatsAppLink(chat)).toEqual({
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

test(
  'a sale with nothing typed is made once, though its answer is lost and the app reloaded',
  { tag: '@phone' },
  async ({ adminPage: page, owner, allowConsoleError }) => {
    allowConsoleError(/ERR_FAILED/);
    const { _id } = await owner.products.create({ ...IKAT, stock: 5 });
    await page.goto(`/admin/sell/${_id}`);
    await page.route('**/api/orders', (route) => route.fetch().then(() => route.abort()));
    await button(page, 'Book · ₹2,000').click();
    await expect(page.getByRole('alert')).toContainText('could not be reached');
    await page.unrouteAll();
    await page.reload();
    await button(page, 'Book · ₹2,000').click();
    await expectOrderState(page, 'Booked', 'Unpaid');
    expect((await owner.products.get(_id)).stock).toBe(4);

    await page.goto(`/admin/sell/${_id}`);
    await button(page, 'Book · ₹2,000').click();
    await expectOrderState(page, 'Booked', 'Unpaid');
    expect((await owner.products.get(_id)).stock).toBe(3);
  },
);

test(
  'a sale that was kept shows the price of today',
  { tag: '@phone' },
  async ({ adminPage: page, owner }) => {
    const { _id } = await owner.products.create({ ...IKAT, stock: 5 });
    await page.goto(`/admin/sell/${_id}`);
    await field(page, 'Name').fill('Test Shopper');
    await expect.poll(() => page.evaluate('Object.keys(localStorage).join()')).toMatch('answers');
    await owner.products.update(_id, { price: 2500 });
    page.on('dialog', (question) => question.accept());
    await page.reload();
    await expect(field(page, 'Name')).toHaveValue('Test Shopper');
    await expect(button(page, 'Book · ₹2,500')).toBeVisible();
    await expect(page.getByRole('group', { name: 'Red Ikat' })).toContainText('₹2,500');
  },
);

test(
  "a known customer's address and GSTIN go when the sale becomes another's",
  { tag: '@phone' },
  async ({ adminPage: page, owner }) => {
    await owner.settings.update(REGISTERED);
    const { _id } = await owner.products.create({ ...IKAT, stock: 9 });
    const sale = { cartItems: [{ id: _id, quantity: 1 }], paidBy: 'cash' };
    await owner.orders.sellInChat({
      ...sale,
      ...{ userName: 'Asha', userPhone: '9876543210', address: ADDRESS },
      ...{ businessName: 'Asha Stores', gstin: '29AABCR1718E1ZL' },
    });
    await owner.orders.sellInChat({ ...sale, userName: 'Bina', userPhone: '9876500000' });
    page.on('dialog', (question) => question.accept());

    async function sellAfterAsha(change) {
      await page.goto(`/admin/sell/${_id}`);
      await button(page, 'Asha').click();
      await expect(page.getByRole('main')).toContainText(ADDRESS.line1);
      await change();
      await button(page, /^Book( ·|$)/).click();
      await expectOrderState(page, 'Booked', 'Unpaid');
      return JSON.stringify(await owner.orders.get(page.url().split('/').at(-1)));
    }

    const chosen = await sellAfterAsha(async () => {
      await field(page, 'Phone').fill('9876500000');
      await button(page, 'Fill in Bina').click();
      await expect(field(page, 'Name')).toHaveValue('Bina');
    });
    expect.soft(chosen).not.toMatch(/Test Road|Asha/);
    const typed = await sellAfterAsha(() => fillIn(page, { Phone: '9876511111', Name: 'Chitra' }));
    expect.soft(typed).not.toMatch(/Test Road|Asha/);
    const corrected = await sellAfterAsha(() => fillIn(page, { Name: 'Asha Rao' }));
    expect(corrected).toMatch('Test Road');
    expect(corrected).toMatch('Asha Stores');
  },
);

test(
  'a sale that is changed after its answer was lost says so, and a reload starts a new one',
  { tag: '@phone' },
  async ({ adminPage: page, owner, allowConsoleError }) => {
    allowConsoleError(/ERR_FAILED|409/);
    const { _id } = await owner.products.create({ ...IKAT, stock: 5 });
    await page.goto(`/admin/sell/${_id}`);
    await field(page, 'Name').fill('Asha');
    await page.route('**/api/orders', (route) => route.fetch().then(() => route.abort()));
    await button(page, 'Book · ₹2,000').click();
    await expect(page.getByRole('alert')).toContainText('could not be reached');
    await page.unrouteAll();
    await field(page, 'Name').fill('Bina');
    await button(page, 'Book · ₹2,000').click();
    await expect(page.getByRole('alert')).toContainText('recorded this sale already');
    page.on('dialog', (question) => question.accept());
    await page.reload();
    await expect(field(page, 'Name')).toHaveValue('');
    await button(page, 'Book · ₹2,000').click();
    await expectOrderState(page, 'Booked', 'Unpaid');
    expect((await owner.orders.list()).total).toBe(2);
  },
);
