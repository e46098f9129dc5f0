import { orderOf } from '../../faults/orders';
import { expect, expectSoundPage, test } from '../../harness';
import {
  addToCart,
  button,
  BUYER,
  expectCartCount,
  expectToast,
  expectTotals,
  field,
  fill,
  heading,
  newProduct,
  newShopper,
  unique,
} from './shopper';

const ORDER_PAGE = /order-confirmation/;
const buyNow = async (page, { slug }) => {
  await page.goto(`/product/${slug}`);
  await button(page, 'Buy Now').click();
};
async function payOnDelivery(page) {
  await page.getByText('Cash on delivery', { exact: true }).click();
  await button(page, 'Place Order').click();
}
const orderOn = (page, owner) =>
  owner.orders.byToken(new URL(page.url()).searchParams.get('token'));

test('one who asked to be remembered buys again in two taps, and a gift changes nothing', async ({
  page,
  owner,
}) => {
  const [kept, first, second, third] = await Promise.all([1, 2, 3, 4].map(() => newProduct(owner)));
  await addToCart(page, kept);
  await buyNow(page, first);
  await expectCartCount(page, 1);
  await field(page, 'Phone').fill('9876543210');
  await expect(page.getByRole('textbox').nth(1)).toHaveAccessibleName('PIN code');
  await field(page, 'PIN code').fill('600017');
  await expect(field(page, 'City')).toHaveValue('Chennai');
  await expectSoundPage(page);
  await fill(page, {
    Address: '1 Home Road',
    'First name': 'Test',
    'Last name': 'Shopper',
    Email: `${unique()}@example.com`,
  });
  await page.getByText('Remember me on this device').click();
  await payOnDelivery(page);
  await page.waitForURL(ORDER_PAGE);
  expect((await orderOn(page, owner)).products).toMatchObject([{ name: first.name }]);
  await expectCartCount(page, 1);

  await buyNow(page, second);
  await button(page, 'Change').click();
  await field(page, 'Address').fill('9 Gift Lane');
  await button(page, 'Place Order').click();
  await page.waitForURL(ORDER_PAGE);

  await buyNow(page, third);
  await expect(page.getByRole('region', { name: 'Delivery' })).toContainText('1 Home Road');
  await expectSoundPage(page);
  await button(page, 'Place Order').click();
  await page.waitForURL(ORDER_PAGE);
  expect(await orderOn(page, owner)).toMatchObject({
    status: 'processing',
    total: 2000,
    address: { line1: '1 Home Road' },
  });

  await page.goto('/checkout');
  await button(page, 'Not you? Forget these details').click();
  await expect(field(page, 'Phone')).toHaveValue('');
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(
    /Road|Lane|98765|token/,
  );
});

test(
  'Buy Now orders what the page shows, and leaves the cart as it was',
  { tag: '@phone' },
  async ({ page, owner, allowConsoleError }) => {
    allowConsoleError(/ERR_FAILED|409.*checkout\/orders/);
    const cloth = await newProduct(owner, { unit: 'metre', stock: 40, price: 100, minLength: 1 });
    const [lost, next] = [await newProduct(owner, { stock: 5 }), await newProduct(owner)];
    await page.goto(`/product/${cloth.slug}`);
    await field(page, 'Metres').fill('6');
    await button(page, 'Add to Cart').click();
    await field(page, 'Metres').fill('2');
    await button(page, 'Buy Now').click();
    await fill(page, BUYER);
    await page.getByText('Remember me on this device').click();
    await payOnDelivery(page);
    await expect(heading(page, 'Thank you for your order')).toBeVisible();
    expect((await orderOn(page, owner)).products).toMatchObject([{ quantity: 2 }]);
    await page.goto(`/checkout?only=${cloth.variants[0]._id}`);
    await page.waitForURL(/cart/);
    await expectTotals(page, { Subtotal: '₹600.00' });

    // Its answer is lost, and so is every question about it. The next order must not bury it.
    await buyNow(page, lost);
    await page.route('**/api/checkout/orders', (route) => route.fetch().then(() => route.abort()));
    await button(page, 'Place Order').click();
    await expect(button(page, 'Send It Again')).toBeVisible();
    await page.unrouteAll();
    await page.route('**/api/checkout/orders/find', (route) => route.abort());
    await buyNow(page, next);
    await button(page, 'Place Order').click();
    await expectToast(page, 'Your earlier try had gone through');
    expect((await orderOn(page, owner)).products).toMatchObject([{ name: lost.name }]);
  },
);

test(
  'Buy Now keeps another length in her account’s cart, and first shows an order that she has not seen',
  { tag: '@phone' },
  async ({ page, owner, shop, signIn, allowConsoleError }) => {
    allowConsoleError(/ERR_FAILED/);
    const { credentials, client } = await newShopper(shop);
    const cloth = await newProduct(owner, { unit: 'metre', stock: 40, minLength: 1 });
    await client.cart.add({ productId: cloth._id, quantity: 6 });
    await signIn(credentials);
    await buyNow(page, cloth);
    await expect(field(page, 'Email')).toHaveValue(credentials.email);
    await fill(page, { ...BUYER, Email: credentials.email });
    await page.route('**/api/checkout/orders', (route) => route.fetch().then(() => route.abort()));
    await payOnDelivery(page);
    await expect(button(page, 'Send It Again')).toBeVisible();
    await page.unrouteAll();

    await page.goto(`/product/${cloth.slug}`);
    await page.waitForFunction(() => localStorage.last_order);
    // A checkout in the background must not use up the news.
    const behind = await page.context().newPage();
    await behind.addInitScript(() => Object.defineProperty(document, 'hidden', { value: true }));
    await behind.goto('/checkout');
    await expect(heading(behind, 'Checkout')).toBeVisible();
    await behind.close();
    await button(page, 'Buy Now').click();
    await expect(heading(page, 'Thank you for your order')).toBeVisible();
    await expectToast(page, 'Your earlier try had gone through');
    expect((await client.cart.get()).cart).toMatchObject([{ quantity: 6 }]);
  },
);

test(
  'an order whose answer was lost is shown after a reload, and leaves the account’s cart though her sign-in had ended',
  { tag: '@phone' },
  async ({ page, owner, shop, signIn, allowConsoleError }) => {
    allowConsoleError(/ERR_FAILED|401/);
    const { credentials, client } = await newShopper(shop);
    const saree = await newProduct(owner, { stock: 5 });
    await signIn(credentials);
    await addToCart(page, saree);
    await page.goto('/checkout');
    await expect(field(page, 'Email')).toHaveValue(credentials.email);
    await fill(page, { ...BUYER, Email: credentials.email });
    await page.context().clearCookies();
    await page.route('**/api/checkout/orders', async (route) => {
      if (route.request().method() === 'POST') await route.fetch();
      await (route.request().method() === 'POST' ? route.abort() : route.continue());
    });
    await payOnDelivery(page);
    await expect(button(page, 'Send It Again')).toBeVisible();
    await page.reload();
    await expect(heading(page, 'Thank you for your order')).toBeVisible();
    expect((await owner.products.get(saree._id)).stock).toBe(4);

    await signIn(credentials);
    await page.goto('/cart');
    await expect.poll(async () => (await client.cart.get()).cart).toEqual([]);
    await expect(page.getByText(/^Order \d+ has been placed/)).toBeVisible();
  },
);

test(
  'she gets the length, the finishing and the size that she chose',
  { tag: '@phone' },
  async ({ page, owner, context }) => {
    const cloth = await newProduct(owner, {
      unit: 'metre',
      stock: 40,
      minLength: 1,
      lengthStep: 0.5,
    });
    await page.goto(`/product/${cloth.slug}`);
    for (const [typed, why] of [
      ['2.25', 'in steps of 0.5 m'],
      ['250', 'Only 40 m left'],
    ]) {
      await field(page, 'Metres').fill(typed);
      await button(page, 'Add to Cart').click();
      await expect(page.getByRole('main').getByRole('alert')).toContainText(why);
    }
    await expectSoundPage(page);
    await expectCartCount(page, 0);
    await page.getByRole('tab', { name: 'Size Guide' }).click();
    await expect(page.getByRole('tabpanel')).toHaveText(
      'There is no size to choose for this piece.',
    );

    const saree = await newProduct(owner);
    await owner.addOns.create({
      name: 'Fall',
      price: 150,
      measurements: ['Waist'],
      productIds: [saree._id],
    });
    await addToCart(page, saree);
    await page.getByRole('checkbox', { name: /^Fall/ }).check();
    await page.getByLabel('Waist').fill('900');
    await button(page, 'Update Cart').click();
    await expect(page.getByText('Waist must be a number')).toBeVisible();
    await page.getByLabel('Waist').fill('30');
    await button(page, 'Update Cart').click();
    await expectToast(page, 'Your cart is updated.');
    await page.goto('/cart');
    await expectTotals(page, { Subtotal: '₹2,150.00' });

    const variants = ['S', 'L'].map((title) => ({ title, stock: 1 }));
    const kurta = await newProduct(owner, { optionName: 'Size', variants });
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await page.goto(`/product/${kurta.slug}`);
    await page.getByRole('radio', { name: 'L', exact: true }).check({ force: true });
    await button(page, 'Share').click();
    await expectToast(page, 'Link copied');
    expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(
      `?variant=${kurta.variants[1]._id}`,
    );
  },
);

test(
  'a piece that another shopper books says so, on its open page and in the cart',
  { tag: '@phone' },
  async ({ page, owner, allowConsoleError }) => {
    allowConsoleError(/409/);
    const [free, wanted] = [await newProduct(owner, { price: 1500 }), await newProduct(owner)];
    await page.clock.install();
    await addToCart(page, free);
    await addToCart(page, wanted);
    const { order } = await owner.checkout.placeOrder(orderOf([wanted._id], 'razorpay'));
    await page.clock.fastForward(10_000);
    await expect(button(page, 'Booked')).toBeVisible();

    await page.goto('/cart');
    await expect(page.getByText('Booked by another shopper.')).toBeVisible();
    await expectTotals(page, { Subtotal: '₹1,500.00' });
    await expectSoundPage(page);
    await owner.orders.cancel(order.token);
    await page.clock.fastForward(10_000);
    await expectTotals(page, { Subtotal: '₹3,500.00' });
  },
);
