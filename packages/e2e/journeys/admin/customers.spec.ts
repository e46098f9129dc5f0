import { expect, expectSoundPage, test } from '../../harness';
import { addToCart, BUYER, fill, heading, linkIn, newProduct } from '../storefront/shopper';
import {
  answer,
  button,
  buy,
  card,
  expectOrderState,
  expectToast,
  field,
  openFromMenu,
} from './steps';

test.use({ ownShop: { data: 'empty' } });

const one = ({ _id }) => [{ id: _id, quantity: 1 }];
const { City, ...WITHOUT_CITY } = BUYER;

async function payOnDelivery(page) {
  await page.getByRole('radio', { name: /^Cash on delivery/ }).check();
  await button(page, 'Place Order').click();
}

test(
  'a repeat refuser must confirm, and can then be made to pay first',
  { tag: '@phone' },
  async ({ page, adminPage, owner, shop, allowConsoleError }) => {
    allowConsoleError(/409/);
    const saree = await newProduct(owner, { category: 'Silk', stock: 5 });
    await owner.settings.update({ contact: { whatsapp: '9000000001' } });
    const first = await buy(shop, one(saree));
    for (const step of ['dispatch', 'refuse']) await owner.orders.step(first._id, { step });
    await adminPage.goto('/admin/settings/cod');
    await adminPage.getByRole('switch', { name: 'After a refused parcel' }).click();
    await adminPage.getByRole('button', { name: /^Save/ }).click();
    await expectToast(adminPage, /saved/i);

    async function checkOut() {
      await addToCart(page, saree);
      await page.goto('/checkout');
      await fill(page, WITHOUT_CITY);
      await expect(field(page, 'City')).toHaveValue(City);
      await button(page, 'Add a note or a gift message').click();
      await expect(field(page, 'Gift message')).toHaveValue('');
      await field(page, 'Gift message').fill('For Amma');
      await payOnDelivery(page);
    }
    await checkOut();
    await expect(heading(page, 'Please confirm your order')).toBeVisible();
    await expectSoundPage(page);

    const [order] = (await owner.orders.list()).items;
    await adminPage.goto(`/admin/orders/${order._id}`);
    await expectOrderState(adminPage, 'COD to confirm');
    await expect(adminPage.getByText('This customer has refused a parcel before')).toBeVisible();
    await expect(adminPage.getByText('2nd order')).toBeVisible();
    await button(page, 'Confirm My Order').click();
    await expect(heading(page, 'Thank you for your order')).toBeVisible();
    await expectOrderState(adminPage, 'To pack', 'COD owed');
    await expect(card(adminPage, 'Customer')).toContainText('For Amma');

    await page.goto('/track');
    await fill(page, { 'Order number': `#${order.number}`, Phone: '98765 43210' });
    await button(page, 'Track').click();
    await expect(card(page, 'Your order')).toContainText('Thank you for your order');
    await expectSoundPage(page);

    await adminPage.goto('/admin/customers');
    await field(adminPage, 'Phone or name').fill('+91 98765 43210');
    await expect(adminPage.getByText('1 RTO')).toBeVisible();
    await expectSoundPage(adminPage);
    await adminPage.getByRole('link', { name: 'Test Shopper' }).click();
    await adminPage.getByRole('switch', { name: /^Prepaid only/ }).click();
    await expectToast(adminPage, 'Saved');
    await expectSoundPage(adminPage);
    await checkOut();
    await expect(page.getByText('Cash on delivery is not available for this order.')).toBeVisible();
    await expect(page.getByRole('link', { name: 'Message Us on WhatsApp' })).toBeVisible();

    // Only an order that was paid for says where she lives.
    await owner.orders.step(order._id, { step: 'deliver' });
    await adminPage.goto(`/admin/sell/${saree._id}`);
    await field(adminPage, 'Phone').fill('98765');
    await button(adminPage, 'Fill in Test Shopper').click();
    await expect(field(adminPage, 'Address')).toHaveValue('1 Test Road');
  },
);

test(
  'a waiting shopper buys the piece when it returns',
  { tag: '@phone' },
  async ({ page, adminPage, owner, shop }) => {
    const saree = await newProduct(owner, { category: 'Silk' });
    await owner.settings.update({ delivery: { daysElsewhere: 5 } });
    const held = await buy(shop, one(saree));
    await page.goto(`/product/${saree.slug}`);
    await button(page, 'Tell Me When It Is Back').click();
    await field(page, 'WhatsApp number or email').fill('waiting@example.com');
    await expectSoundPage(page);
    await button(page, 'Tell Me').click();
    await expect(page.getByText('We will tell you once, when it is back.')).toBeVisible();

    await adminPage.goto('/admin/customers');
    await openFromMenu(adminPage, 'Customers', 'Waiting lists');
    await expect(adminPage.getByText('1 waiting')).toBeVisible();
    await expectSoundPage(adminPage);
    await owner.orders.step(held._id, { step: 'cancel' });

    await page.goto(linkIn(await shop.inbox.waitFor({ to: 'waiting@example.com' })));
    await field(page, 'Deliver to').fill('570001');
    await expect(
      page.getByText(/Delivery to Mysuru, expected by .*Cash on delivery is available/),
    ).toBeVisible();
    await addToCart(page, saree);
    await page.goto('/checkout');
    await fill(page, { ...BUYER, Phone: '9123456780' });
    await payOnDelivery(page);
    await expect(heading(page, 'Thank you for your order')).toBeVisible();

    // The two are one person after all.
    await adminPage.goto(`/admin/customers/${held.customerId}`);
    await button(adminPage, 'Merge with another').click();
    await answer(adminPage, 'Merge 9123456780');
    await expect(card(adminPage, 'Orders').getByRole('link')).toHaveCount(2);
  },
);

test(
  'a lapsed cart is restored by its link, and its advance is paid',
  { tag: '@phone' },
  async ({ page, owner, shop }) => {
    await owner.settings.update({ cod: { advance: 200, payNowPercent: 5 } });
    const saree = await newProduct(owner, { category: 'Silk' });
    const lapsed = await buy(shop, one(saree));
    await owner.orders.step(lapsed._id, { step: 'cancel' });
    await page.goto(`/restore-cart?token=${lapsed.token}`);
    await expect(page).toHaveURL(/\/cart$/);
    await expect(page.getByRole('main')).toContainText(saree.name);

    await page.goto('/checkout');
    await fill(page, BUYER);
    await expect(button(page, 'Pay ₹1,900.00')).toBeVisible();
    await page.getByText('Pay ₹200.00 first, and the rest when the parcel reaches you.').click();
    await button(page, 'Place Order').click();
    await expect(heading(page, 'Your order awaits its advance')).toBeVisible();
    await button(page, 'Pay ₹200.00 Online').click();
    await button(page, 'Pay successfully').click();
    await expect(page.getByText('Please keep ₹1,800.00 ready to pay on delivery.')).toBeVisible();
  },
);

test.describe('with limits on', () => {
  test.use({ ownShop: { data: 'empty', env: { RATE_LIMITS: 'on' } } });

  test(
    "a prankster's orders go in one action, and the record can be erased",
    { tag: '@phone' },
    async ({ adminPage: page, owner, shop }) => {
      await owner.settings.update({ cod: { unpaidPieces: 2 } });
      const saree = await newProduct(owner, { category: 'Silk', stock: 5 });
      const { customerId } = await buy(shop, one(saree));
      await buy(shop, one(saree));
      await expect(buy(shop, one(saree))).rejects.toThrow('We cannot hold more');

      await page.goto('/admin/orders');
      await page.getByRole('link', { name: 'See the orders' }).click();
      await expect(card(page, '2 unpaid pieces from one internet connection')).toBeVisible();
      await expectSoundPage(page);
      await button(page, 'Cancel and block 2').click();
      await answer(page, 'Cancel and block');
      await expectToast(page, 'Cancelled 2 orders and blocked 1 phone');
      expect((await owner.products.get(saree._id)).stock).toBe(5);

      await page.goto(`/admin/customers/${customerId}`);
      await expect(page.getByRole('switch', { name: /^Blocked/ })).toBeChecked();
      await button(card(page, 'Details'), 'Edit').click();
      await page.getByRole('dialog').getByLabel('Note').fill('A prank');
      await answer(page, 'Save');
      await expect(card(page, 'Details')).toContainText('A prank');
      await button(page, 'Erase').click();
      await answer(page, 'Erase');
      await expect(page.getByText('No customers yet')).toBeVisible();
    },
  );
});
