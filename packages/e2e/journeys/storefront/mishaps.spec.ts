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

/** Answers the API's calls as a broken proxy would, until the returned function is called. */
async function breakCalls(page, pattern, status = 500) {
  const headers = {
    'access-control-allow-origin': new URL(page.url()).origin,
    'access-control-allow-credentials': 'true',
  };
  const handler = (route) => route.fulfill({ status, headers, body: 'Broken' });
  await page.route(pattern, handler);
  return () => page.unroute(pattern, handler);
}

test.describe('when things go wrong', { tag: '@phone' }, () => {
  test('a cart changed offline is sent later, and a refused change is rolled back', async ({
    page,
    context,
    shop,
    owner,
    signIn,
    allowConsoleError,
  }) => {
    allowConsoleError(/ERR_INTERNET_DISCONNECTED|409.*(users\/cart|quote)/);
    const [kept, dropped] = [await newProduct(owner, { stock: 5 }), await newProduct(owner)];
    const { credentials, client } = await newShopper(shop);
    await client.cart.merge([kept, dropped].map(({ _id }) => ({ id: _id, quantity: 1 })));
    await signIn(credentials);
    await page.goto('/cart');
    await expectTotals(page, { Total: '₹4,000.00' });

    await context.setOffline(true);
    await button(page, `Remove ${dropped.name}`).click();
    await button(page, 'Increase').click();
    await expect(page.getByRole('alert')).toContainText('could not be reached');
    await expectCartCount(page, 2);
    await context.setOffline(false);
    await expect
      .poll(async () => (await client.cart.get()).cart.map(({ quantity }) => quantity))
      .toEqual([2]);
    await expectTotals(page, { Total: '₹4,000.00' });

    await owner.products.update(kept._id, { stock: 2 });
    await button(page, 'Increase').click();
    await expectToast(page, 'Cannot exceed stock!');
    await expect(field(page, 'Quantity')).toHaveValue('2');
  });

  test('an order whose answer is lost is placed once, even after a reload', async ({
    page,
    owner,
    allowConsoleError,
  }) => {
    allowConsoleError(/ERR_FAILED|409.*(quote|checkout)|429.*checkout/);
    const saree = await newProduct(owner);
    const email = `guest-${unique()}@example.com`;
    await addToCart(page, saree);
    await page.goto('/checkout');
    await fill(page, { ...BUYER, Email: email });
    await field(page, 'Cash on delivery').check();
    await page.route('**/api/checkout/orders', (route) => route.fetch().then(() => route.abort()));
    await button(page, 'Place Order').click();
    await expect(page.getByRole('alert')).toContainText('could not be reached');
    await page.unrouteAll();
    await page.reload();
    await expect(heading(page, 'Thank you for your order')).toBeVisible();
    expect((await owner.orders.list({ q: email })).total).toBe(1);

    // With more in stock nothing else stops a second order: not a rate limit, nor other details.
    await page.context().route('**/api/checkout/orders/find', (route) => route.abort());
    const cotton = await newProduct(owner, { stock: 5 });
    await addToCart(page, cotton);
    await page.goto('/checkout');
    await fill(page, { ...BUYER, Email: email });
    await page.route('**/api/checkout/orders', (route) => route.fetch().then(() => route.abort()));
    await button(page, 'Place Order').click();
    await expect(page.getByRole('alert')).toContainText('could not be reached');
    await page.unrouteAll();
    const mend = await breakCalls(page, '**/api/checkout/orders', 429);
    await button(page, 'Send It Again').click();
    await expect(page.getByRole('alert')).toContainText('429');
    await mend();
    await field(page, 'Address').fill('2 Test Road');
    await page.getByRole('radio', { name: 'Pay online' }).check();
    await button(page, 'Pay ₹2,000.00').click();
    await expectToast(page, 'Your earlier try had gone through');
    await expect(page.getByText('₹2,000.00, cash on delivery')).toBeVisible();
    await expectCartCount(page, 0);
    expect((await owner.orders.list({ q: email })).total).toBe(2);

    // An unanswered order that has since been cancelled does not stand in for the next.
    await addToCart(page, cotton);
    await page.goto('/checkout');
    await fill(page, { ...BUYER, Email: email });
    await field(page, 'Cash on delivery').check();
    await page.route('**/api/checkout/orders', async (route) => {
      const { order } = await (await route.fetch()).json();
      if (order.status !== 'cancelled') await owner.orders.step(order._id, { step: 'cancel' });
      await route.abort();
    });
    await button(page, 'Place Order').click();
    await expect(page.getByRole('alert')).toContainText('could not be reached');
    await page.unrouteAll();
    await button(page, 'Send It Again').click();
    await expect(heading(page, 'Thank you for your order')).toBeVisible();
    expect((await owner.products.get(cotton._id)).stock).toBe(3);
  });

  test('each failed call says so, and none looks like an empty shop or signs her out', async ({
    page,
    shop,
    signIn,
    allowConsoleError,
  }) => {
    allowConsoleError(/status of 500|ERR_FAILED/);
    const { credentials } = await newShopper(shop);
    await page.goto('/register');
    let mend = await breakCalls(page, '**/api/**');
    await fill(page, {
      Name: 'Test',
      Email: 'test@example.com',
      Password: 'long enough',
      'Confirm password': 'long enough',
      'Newsletter address': 'test@example.com',
    });
    await button(page, 'Create Account').click();
    await expect(page.getByRole('alert')).toHaveText('Registration failed');
    await button(page, 'Subscribe').click();
    await expect(field(page, 'Newsletter address')).toHaveAccessibleDescription(
      'Subscription failed. Try again.',
    );
    await field(page, 'Newsletter address').clear();
    await link(page, 'Sign in').click();
    await signInByForm(page, credentials);
    await expect(page.getByRole('alert')).toHaveText('Login failed');
    await button(page, 'Forgot password?').click();
    await button(page, 'Send OTP').click();
    await expect(page.getByRole('alert')).toHaveText('Failed to send OTP');
    await mend();
    await button(page, 'Send OTP').click();
    await expectToast(page, 'an OTP is on its way');
    mend = await breakCalls(page, '**/api/**');
    await fill(page, { OTP: '123456', 'New password': 'another long one' });
    await button(page, 'Reset Password').click();
    await expect(page.getByRole('alert')).toHaveText('Invalid OTP or error');
    await link(page, 'Shop').click();
    await expect(page.getByRole('alert')).toContainText('Error 500');
    await expectSoundPage(page);
    await mend();
    await button(page, 'Try again').click();
    mend = await breakCalls(page, /\/api\/products\/[\w-]+-[\w-]+$/);
    await cards(page).first().getByRole('link').click();
    await expect(page.getByRole('alert').first()).toContainText('Failed to fetch product');
    await expect(button(page, 'Add to Cart')).toBeVisible();
    await mend();

    await signIn(credentials);
    await page.goto('/account');
    await expect(page.getByText(credentials.email)).toBeVisible();
    await breakCalls(page, '**/api/**');
    await page.reload();
    await button(page, 'Change Password').click();
    const dialog = page.getByRole('dialog');
    await fill(dialog, {
      'Current password': credentials.password,
      'New password': 'another long one',
    });
    await button(dialog, 'Update Password').click();
    await expect(dialog.getByRole('alert')).toHaveText('Failed to update password');
    await page.route('**/change-password', (route) => route.abort());
    await button(dialog, 'Update Password').click();
    await expect(dialog.getByRole('alert')).toHaveText('Something went wrong');
    await button(dialog, 'Close').click();
    await button(page, 'Delete Account').click();
    await button(dialog, 'Delete My Account').click();
    await expect(dialog.getByRole('alert')).toHaveText('Failed to delete account');
    await page.goto('/wishlist');
    await expect(page.getByRole('alert')).toContainText('Could not load wishlist');
    await page.goto('/shop');
    await cards(page)
      .first()
      .getByRole('button', { name: /^Wishlist/ })
      .click();
    await expectToast(page, 'Error updating wishlist');
  });

  test('a slow home page says what it waits for, and an unreachable product offers a retry', async ({
    page,
    owner,
    allowConsoleError,
  }) => {
    allowConsoleError(/status of 500/);
    await addToCart(page, await newProduct(owner));
    await page.goto('/cart');
    await expectTotals(page, { Total: '₹2,000.00' });
    const mend = await breakCalls(page, '**/api/**');
    await page.getByRole('list', { name: 'Items' }).getByRole('link').click();
    await expect(page.getByRole('alert')).toContainText('Error loading product');
    await mend();
    await button(page, 'Try again').click();
    await expect(button(page, 'Max Stock Added')).toBeVisible();

    await page.route('**/api/**', () => undefined);
    await link(page, 'Pallu Demo').click();
    await expect(page.getByText('Banners are Loading...')).toBeVisible();
    await expect(page.getByText('Loading featured products...')).toBeAttached();
  });

  test.describe('in a bare shop', () => {
    const noServices = {
      SMTP_URL: '',
      RAZORPAY_KEY_ID: '',
      RAZORPAY_KEY_SECRET: '',
      RAZORPAY_WEBHOOK_SECRET: '',
    };
    test.use({ ownShop: { data: 'empty', env: noServices } });

    test('nothing pretends to work, and the seller’s terms show as she sets them', async ({
      page,
      shop,
      owner,
      allowConsoleError,
    }) => {
      allowConsoleError(/502.*payment-link/);
      shop.rates.setFault('down');
      await page.goto('/');
      await expect(page.getByText('No featured products found.')).toBeVisible();
      await expect(link(page, 'Terms and Conditions')).toBeHidden();
      await field(page, 'Currency').selectOption('EUR');
      await expect(page.getByText('No EUR rate just now, so prices are in rupees.')).toBeVisible();
      await expectSoundPage(page);
      await page.goto('/login');
      await button(page, 'Forgot password?').click();
      await expect(page.getByText('This shop cannot send mail')).toBeVisible();

      const saree = await newProduct(owner, {
        stock: 3,
        image: 'https://pictures.example/saree.jpg',
      });
      await owner.settings.update({
        payments: { cod: false },
        contact: { whatsapp: '9876543210' },
      });
      await page.goto('/');
      await expect(link(page, 'See this piece')).toBeVisible();
      await expect(link(page, 'Help on WhatsApp')).toHaveAttribute(
        'href',
        /^https:\/\/wa\.me\/919876543210\?text=Hello%2C%20this%20is%20Customer/,
      );
      await addToCart(page, saree);
      await page.goto('/checkout');
      await fill(page, BUYER);
      await button(page, 'Pay ₹2,000.00').click();
      await expect(page.getByRole('alert')).toHaveText('Failed to get payment link');
      await expect(field(page, 'Address')).toHaveValue(BUYER.Address);

      await owner.settings.update({
        payments: { cod: true, codFee: 49, codLimit: 3000, upi: true, upiAddress: 'test@example' },
      });
      // Only from here on is a socket surely the new page's.
      await page.reload({ waitUntil: 'commit' });
      const listening = page
        .waitForEvent('websocket')
        .then((socket) =>
          socket.waitForEvent('framereceived', ({ payload }) => payload.startsWith('40')),
        );
      await expectTotals(page, { Total: '₹2,000.00' });
      // Until the fee is in the total that is shown, the shopper cannot order.
      let release;
      const held = new Promise((resolve) => (release = resolve));
      await page.route('**/quote', (route) => held.then(() => route.continue()));
      await field(page, 'Cash on delivery').check();
      await expect(button(page, 'Place Order')).toBeDisabled();
      release();
      await expectTotals(page, { 'Cash on delivery fee': '₹49.00', Total: '₹2,049.00' });

      // Asked to reload, the page waits until the shopper has left the form.
      await listening;
      await owner.settings.update({ shop: { name: 'Renamed' } });
      await owner.settings.refreshStorefronts();
      await expect(field(page, 'Cash on delivery')).toBeChecked();
      await Promise.all([page.waitForEvent('load'), link(page, 'Cart, 1').click()]);
      await expect(link(page, 'Renamed')).toBeVisible();
      await button(page, 'Increase').click();
      await link(page, 'Proceed to Checkout').click();
      await expect(field(page, 'Cash on delivery')).toBeDisabled();
      await expect(page.getByText('For orders up to ₹3,000.00.')).toBeVisible();
    });
  });
});
