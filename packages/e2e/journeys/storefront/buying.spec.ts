import { readFileSync } from 'node:fs';
import { expect, expectSoundPage, test } from '../../harness';
import {
  addToCart,
  BUYER,
  button,
  cards,
  expectCartCount,
  expectToast,
  expectTotals,
  field,
  fill,
  heading,
  link,
  newProduct,
  newShopper,
  signInByForm,
  unique,
} from './shopper';

const ordersOf = async (owner, email) => (await owner.orders.list({ q: email })).items;

test(
  'a guest mends her cart and her address, pays on delivery, follows the parcel and reviews it',
  { tag: '@main' },
  async ({ page, owner, allowConsoleError }) => {
    allowConsoleError(/(400|409).*\/api\/checkout/);
    const [saree, other] = [
      await newProduct(owner, { price: 450, stock: 3 }),
      await newProduct(owner),
    ];
    const email = `guest-${unique()}@example.com`;
    await page.goto('/checkout');
    await expect(heading(page, 'Your cart is empty')).toBeVisible();
    await expect(link(page, 'Continue Shopping')).toHaveAttribute('href', '/shop');

    await page.goto(`/search?q=${other.name}`);
    await button(page, `Quick add: ${other.name}`).click();
    await expectToast(page, 'Added to cart');
    await button(page, `Quick add: ${other.name}`).click();
    await expectToast(page, 'You’ve reached the max stock limit!');
    await link(page, 'Cart, 1').click();
    await button(page, 'Clear All').click();
    await expect(heading(page, 'Your cart is empty')).toBeVisible();

    await addToCart(page, saree);
    await addToCart(page, other);
    await owner.products.update(other._id, { stock: 0 });
    await link(page, 'Cart, 2').click();
    await expect(page.getByText('This total leaves out what you cannot buy')).toBeVisible();
    await expect(page.getByRole('listitem').filter({ hasText: other.name })).toContainText(
      'No longer available.',
    );
    await button(page, `Remove ${other.name}`).click();
    await expectTotals(page, { Subtotal: '₹450.00', Shipping: '₹99.00', Total: '₹549.00' });
    await expect(button(page, 'Decrease')).toBeDisabled();
    for (let tap = 0; tap < 3; tap++) await button(page, 'Increase').click();
    await expectToast(page, 'Cannot exceed stock!');
    await field(page, 'Coupon code').fill('nonsense');
    await button(page, 'Apply').click();
    await expect(page.getByText('This coupon code is not valid.')).toBeVisible();
    await field(page, 'Coupon code').fill('welcome10');
    await button(page, 'Apply').click();
    await expectTotals(page, {
      Subtotal: '₹1,350.00',
      Discount: '−₹135.00',
      Shipping: 'Free',
      Total: '₹1,215.00',
    });
    await expectSoundPage(page);

    await link(page, 'Proceed to Checkout').click();
    await field(page, 'Cash on delivery').check();
    await expect(page.locator('[data-bottom-bar]')).toHaveCount(0);
    await button(page, 'Place Order').click();
    await expect(page.getByText('Please fill in the email field.')).toBeVisible();
    await expect(field(page, 'Phone')).toBeFocused();
    await fill(page, { ...BUYER, Email: email, 'PIN code': '012345' });
    await button(page, 'Place Order').click();
    await expect(page.getByText('Please enter a valid 6-digit PIN code.')).toBeVisible();
    await field(page, 'PIN code').fill('194101');
    await expect(field(page, 'State')).toHaveValue('Ladakh');
    await field(page, 'PIN code').fill('560 001');
    await expect(field(page, 'State')).toHaveValue('Karnataka');
    await field(page, 'State').selectOption('Kerala');
    await expect(page.getByText('This PIN code is usually in Karnataka.')).toBeVisible();
    await expectSoundPage(page);

    await owner.products.update(saree._id, { price: 500 });
    await button(page, 'Place Order').click();
    await expect(page.getByRole('alert')).toContainText('The total has changed');
    await expectTotals(page, { Total: '₹1,350.00' });
    expect(await ordersOf(owner, email)).toEqual([]);
    await button(page, 'Place Order').click();
    await expect(heading(page, 'Thank you for your order')).toBeVisible();
    await expect(page.getByText('₹1,350.00, cash on delivery')).toBeVisible();
    await expectCartCount(page, 0);
    const [order] = await ordersOf(owner, email);
    expect(order).toMatchObject({
      total: 1350,
      phone: '9876543210',
      address: { pincode: '560001', state: 'Kerala' },
    });

    await owner.orders.step(order._id, {
      step: 'dispatch',
      courier: 'India Post',
      trackingNumber: 'EE123456789IN',
    });
    await page.reload();
    await expect(page.getByText('EE123456789IN', { exact: true })).toBeVisible();
    await expect(page.locator('[aria-current=step]')).toHaveText('In transit');
    await expect(button(page, 'Cancel order')).toBeHidden();
    await owner.orders.step(order._id, { step: 'deliver' });
    await owner.orders.returnLines(order._id, {
      lines: [{ lineId: order.products[0].lineId, quantity: 1, restock: true }],
    });
    await page.reload();
    for (const name of [/^Invoice/, /^Credit note/]) {
      const [download] = await Promise.all([
        page.waitForEvent('download'),
        page.getByRole('link', { name }).click(),
      ]);
      expect(readFileSync(await download.path(), 'latin1')).toMatch(/^%PDF/);
    }
    await field(page, '4 stars').check();
    await field(page, 'Your review (optional)').fill('Written by a <test>.');
    await expectSoundPage(page);
    await button(page, 'Send Review').click();
    await expectToast(page, 'Thank you for your review.');
    await link(page, saree.name).click();
    await expect(page.getByRole('region', { name: 'Reviews' })).toContainText(
      'Written by a <test>.',
    );
    await expect(page.getByText('1 review', { exact: true })).toBeVisible();
  },
);

test(
  'backing out of paying loses nothing, and the order can be paid from another browser',
  { tag: '@phone' },
  async ({ page, browser, shop, owner, signIn }) => {
    const saree = await newProduct(owner);
    const email = `guest-${unique()}@example.com`;
    const earlierLinks = shop.gateway.links().length;
    await addToCart(page, saree);
    await page.goto('/checkout');
    await fill(page, { ...BUYER, Email: email });
    await button(page, 'Pay ₹2,000.00').click();
    await button(page, 'Walk away').click();

    await expect(page.getByText('has not been paid')).toBeVisible();
    await signIn((await newShopper(shop)).credentials);
    await Promise.all([page.waitForResponse('**/api/users/cart'), page.reload()]);
    // The account has another email, so the guest's details may be another person's.
    await expect(field(page, 'Email')).toHaveValue(/^shopper-/);
    await expect(field(page, 'Address')).toHaveValue('');
    await fill(page, { ...BUYER, Email: email });
    await expectCartCount(page, 1);
    expect((await owner.products.get(saree._id)).stock).toBe(0);
    await button(page, 'Pay ₹2,000.00').click();
    await expect(button(page, 'Pay successfully')).toBeVisible();
    expect(
      shop.gateway
        .links()
        .slice(earlierLinks)
        .map(({ status }) => status),
    ).toEqual(['cancelled', 'created']);

    const [order] = await ordersOf(owner, email);
    const chrome = await (await browser.newContext()).newPage();
    await chrome.goto(`/order-confirmation?token=${order.token}`);
    await expect(heading(chrome, 'Your order awaits payment')).toBeVisible();
    await expectSoundPage(chrome);
    await button(chrome, 'Pay ₹2,000.00').click();
    await button(chrome, 'Pay successfully').click();
    await expect(chrome.getByText('₹2,000.00 paid online')).toBeVisible();
    await chrome.context().close();

    await page.goto('/cart');
    await expect(page.getByText('₹2,000.00 paid online')).toBeVisible();
    await expectCartCount(page, 0);
    expect((await ordersOf(owner, email)).map(({ status }) => status)).toEqual([
      'processing',
      'cancelled',
    ]);
  },
);

test(
  'she signs in at checkout, pays by UPI, finds the order in her account and cancels it',
  { tag: '@phone' },
  async ({ page, context, shop, owner }) => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    const saree = await newProduct(owner);
    const { credentials, client } = await newShopper(shop);
    await client.addresses.add({
      name: 'Test Shopper',
      phone: '9876543210',
      line1: '2 Saved Lane',
      city: 'Leh',
      state: 'Ladakh',
      pincode: '194101',
    });
    await addToCart(page, saree);
    await page.goto('/checkout');
    await field(page, 'Currency').selectOption('GBP');
    await expect(page.getByText('You will be charged in rupees: ₹2,000.00.')).toBeVisible();
    await button(page, 'Sign in').click();
    await signInByForm(page.getByRole('dialog'), credentials);
    await expect(field(page, 'Address')).toHaveValue('2 Saved Lane');
    await field(page, 'UPI transfer').check();
    await button(page, 'Place Order').click();

    await expect(heading(page, 'Pay ₹2,000.00 by UPI')).toBeVisible();
    await expect(page.getByRole('img', { name: /^QR code/ })).not.toHaveJSProperty(
      'naturalWidth',
      0,
    );
    await button(page, 'Copy UPI Address').click();
    await expectToast(page, 'UPI address copied');
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('pallu-demo@example');
    await expectSoundPage(page);
    await field(page, 'UPI reference').fill(String(Date.now()).slice(-12));
    await button(page, 'I Have Paid').click();
    await expect(heading(page, 'We are checking your payment')).toBeVisible();
    await expectCartCount(page, 0);
    expect((await client.cart.get()).cart).toEqual([]);
    const [order] = await ordersOf(owner, credentials.email);
    await owner.orders.recordPayment(order._id, { method: 'upi' });

    await page.goto('/orders');
    const row = page.getByRole('link', { name: `Order ${order.number}` });
    await expect(row).toContainText(/Processing.*₹2,000.00/);
    await expectSoundPage(page);
    await row.click();
    await button(page, 'Cancel order').click();
    await button(page, 'Yes, Cancel It').click();
    await expect(heading(page, 'This order was cancelled')).toBeVisible();
    await expect(page.getByText('₹2,000.00 to be refunded to you')).toBeVisible();
    expect((await owner.products.get(saree._id)).stock).toBe(1);
  },
);

test(
  'cloth is cut by the metre, and a blouse’s measurements are remembered',
  { tag: '@phone' },
  async ({ page, shop, owner, signIn }) => {
    const cloth = await newProduct(owner, {
      unit: 'metre',
      price: 349,
      stock: 3.3,
      minLength: 1,
      lengthStep: 0.5,
    });
    const sarees = [await newProduct(owner), await newProduct(owner)];
    const addOn = await owner.addOns.create({
      name: 'Blouse',
      price: 800,
      extraDays: 4,
      measurements: ['Bust', 'Waist'],
      productIds: sarees.map(({ _id }) => _id),
    });
    await signIn((await newShopper(shop)).credentials);
    await page.goto(`/product/${cloth.slug}`);
    await expect(page.getByText('Hurry! Only 3.3 m left in stock.')).toBeVisible();
    await field(page, 'Metres').fill('2.5');
    await field(page, 'Metres').press('Enter');
    await expect(page.getByText('2.5 m for ₹872.50.')).toBeVisible();
    await button(page, 'Add to Cart').click();
    await expectCartCount(page, 1);
    await expect(
      page.getByText('0.8 m for ₹279.20. This is the last of the bolt, sold whole.'),
    ).toBeVisible();

    await page.goto(`/product/${sarees[0].slug}`);
    await field(page, 'Blouse').check();
    await page.getByLabel('Bust').fill('36');
    await button(page, 'Add to Cart').click();
    await expect(page.getByLabel('Waist')).toBeFocused();
    await expectSoundPage(page);
    await page.getByLabel('Waist').fill('30');
    await button(page, 'Add to Cart').click();
    await expectCartCount(page, 2);
    await expect(button(page, 'Max Stock Added')).toBeDisabled();
    async function expectRemembered() {
      await page.goto(`/product/${sarees[1].slug}`);
      await field(page, 'Blouse').check();
      await expect(page.getByLabel('Waist')).toHaveValue('30');
    }
    await expectRemembered();

    const lines = [/2\.5 m × ₹349\.00₹872\.50/, /\+ Blouse, ₹800\.00Bust: 36, Waist: 30₹2,800\.00/];
    const items = page.getByRole('list', { name: 'Items' }).getByRole('listitem');
    await link(page, 'Cart, 2').click();
    await expect(items).toContainText(lines);
    // The account's details come late, and keep out of the field that has the focus.
    let release;
    const held = new Promise((resolve) => (release = resolve));
    await page.route('**/api/users/addresses', (route) => held.then(() => route.continue()));
    await link(page, 'Proceed to Checkout').click();
    await field(page, 'Email').focus();
    release();
    await expect(field(page, 'First name')).toHaveValue('Test');
    await expect(field(page, 'Email')).toHaveValue('');
    await fill(page, BUYER);
    await field(page, 'Cash on delivery').check();
    await expect(items).toContainText(lines);
    await button(page, 'Place Order').click();
    await expect(page.getByText('Takes 4 more days before dispatch')).toBeVisible();
    await expect(items).toContainText(lines);
    await expectTotals(page, { Total: '₹3,672.50' });
    // As on a new phone, where only the earlier order can say.
    await page.evaluate(() => localStorage.clear());
    await expectRemembered();

    // A guest's cart is kept on the phone, and still follows an add-on's new price.
    await page.context().clearCookies();
    await page.evaluate(() => localStorage.clear());
    await page.reload();
    await field(page, 'Blouse').check();
    await page.getByLabel('Bust').fill('36');
    await page.getByLabel('Waist').fill('30');
    await button(page, 'Add to Cart').click();
    await owner.addOns.update(addOn._id, { ...addOn, price: 900 });
    await link(page, 'Cart, 1').click();
    await expect(items).toContainText([/\+ Blouse, ₹900\.00.*₹2,900\.00/]);
    await owner.addOns.delete(addOn._id);
  },
);

test('a piece held in chat is paid for by its link', { tag: '@phone' }, async ({ page, owner }) => {
  const saree = await newProduct(owner);
  const holdUntil = new Date(Date.now() + 3_600_000).toISOString();
  const held = await owner.orders.sellInChat({
    cartItems: [{ id: saree._id, quantity: 1 }],
    holdUntil,
  });
  await page.goto(held.shopperUrl);
  await expect(heading(page, 'We have booked this for you')).toBeVisible();
  const { Address, City, Phone } = BUYER;
  await fill(page, { Name: 'Test Shopper', Phone, Address, 'PIN code': '560001', City });
  await expectSoundPage(page);
  await button(page, 'Continue to Payment').click();
  await button(page, 'Pay ₹2,000.00').click();
  await button(page, 'Pay successfully').click();
  await expect(heading(page, 'Thank you for your order')).toBeVisible();
  expect(await owner.orders.get(held._id)).toMatchObject({
    channel: 'chat',
    name: 'Test Shopper',
    paymentStatus: 'paid',
  });
});

test(
  'a sale shows the lowest earlier price, and a lot has a page with a preview',
  { tag: '@phone' },
  async ({ page, request }) => {
    await page.goto('/fabrics/kota');
    await link(page, 'Peach Kota Saree with Silver Border').click();
    await expect(page.getByText('₹3,570.00').first()).toBeVisible();
    await expect(
      page.getByText('Lowest price in the 30 days before this offer: ₹4,200.00.'),
    ).toBeVisible();

    const html = await (await request.get('/lot/demo-lot-of-single-pieces')).text();
    expect(html).toMatch(/og:description" content="4 pieces from ₹/);
    expect(html).toMatch(/og:image" content="http[^"]+\.jpg"/);
    await page.goto('/lot/demo-lot-of-single-pieces');
    await expect(cards(page)).toContainText(Array(4).fill(/Code \w+/));
    await expectSoundPage(page);
  },
);
