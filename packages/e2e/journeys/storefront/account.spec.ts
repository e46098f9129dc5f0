import { expect, expectSoundPage, test } from '../../harness';
import {
  addToCart,
  button,
  cards,
  expectCartCount,
  expectToast,
  field,
  fill,
  heading,
  KANJIVARAM,
  link,
  linkIn,
  newProduct,
  newShopper,
  signInByForm,
  unique,
} from './shopper';

test('she registers, confirms her email, keeps addresses, changes her password and leaves', async ({
  page,
  shop,
  allowConsoleError,
}) => {
  allowConsoleError(/40[01].*\/api\/(auth\/login|users\/change-password)/);
  const email = `new-${unique()}@example.com`;
  const password = 'six yards of silk';
  await page.goto('/addresses');
  await expect(page).toHaveURL('/login');
  await link(page, 'Create an account').click();
  await fill(page, {
    Name: 'Test Shopper',
    Email: email,
    Password: password,
    'Confirm password': 'another',
  });
  await button(page, 'Create Account').click();
  await expect(page.getByText('Passwords do not match')).toBeVisible();
  await expectSoundPage(page);
  await field(page, 'Confirm password').fill(password);
  await button(page, 'Create Account').click();
  await expectToast(page, 'Account created');
  await expect(field(page, 'Email or phone')).toHaveValue(email);
  await signInByForm(page, { email, password: 'a wrong one' });
  await expect(page.getByRole('alert')).toContainText(/password/i);
  await expectSoundPage(page);
  await signInByForm(page, { email, password });

  await expect(page).toHaveURL('/addresses');
  await expect(page.getByText("You haven't saved any addresses.")).toBeVisible();
  await button(page, 'Add Address').click();
  const dialog = page.getByRole('dialog');
  await fill(dialog, {
    Phone: '+91 98765 43210',
    Address: '1 Test Road',
    'PIN code': '560 001',
    City: 'Bengaluru',
  });
  await expectSoundPage(page);
  await button(dialog, 'Save Address').click();
  await expect(page.getByRole('listitem')).toContainText(
    /Default.*Bengaluru, Karnataka 560001\s9876543210/s,
  );
  await expect(dialog).toBeHidden();
  await expectSoundPage(page);
  await page.goto('/orders');
  await expect(page.getByText('You have no orders yet.')).toBeVisible();

  await page.goto(linkIn(await shop.inbox.waitFor({ to: email })));
  await expect(heading(page, 'Your email is confirmed.')).toBeVisible();
  await link(page, 'Go to my account').click();
  await expect(page.getByRole('link', { name: 'My Addresses' })).toContainText('1');
  await expect(link(page, 'Go to Admin Panel')).toBeHidden();
  await expectSoundPage(page);
  await link(page, 'Settings').click();
  await field(page, 'Name').fill('Renamed Shopper');
  await button(page, 'Save Details').click();
  await expectToast(page, 'Details saved');
  await expect(heading(page, 'Renamed Shopper')).toBeVisible();

  await button(page, 'Change Password').click();
  await field(dialog, 'Current password').fill('a wrong one');
  await expect(button(dialog, 'Update Password')).toBeDisabled();
  await field(dialog, 'New password').fill('nine yards of silk');
  await button(dialog, 'Update Password').click();
  await expect(dialog.getByRole('alert')).toHaveText('Your current password is not right.');
  await field(dialog, 'Current password').fill(password);
  await button(dialog, 'Update Password').click();
  await expect(button(dialog, 'Updated!')).toBeVisible();
  await expect(dialog).toBeHidden();

  await button(page, 'Delete Account').click();
  await button(dialog, 'Delete My Account').click();
  await expectToast(page, 'Account deleted');
  await expect.poll(() => page.evaluate(() => localStorage.getItem('user'))).toBeNull();
  await expect(page).toHaveURL('/en');
  await page.goto('/account');
  await expect(page).toHaveURL(/\/login$/);
});

test(
  'a forgotten password is reset by OTP, and a provider signs in only a known email',
  { tag: '@phone' },
  async ({ page, shop, allowConsoleError }) => {
    allowConsoleError(/400.*verify-otp/);
    const { email, password } = (await newShopper(shop)).credentials;
    await page.goto('/login');
    await fill(page, { 'Email or phone': email, Password: password });
    await button(page, 'Forgot password?').click();
    await button(page, 'Back').click();
    await button(page, 'Forgot password?').click();
    await button(page, 'Send OTP').click();
    await expectToast(page, 'an OTP is on its way');
    await fill(page, { OTP: '0', 'New password': password });
    await button(page, 'Reset Password').click();
    await expect(page.getByText("Set a new password. Don't reuse the old one.")).toBeVisible();
    await field(page, 'New password').fill('nine yards of silk');
    await button(page, 'Reset Password').click();
    await expect(page.getByRole('alert')).toContainText('OTP');
    await expectSoundPage(page);
    const { text } = await shop.inbox.waitFor({ to: email, subject: /OTP|password/i });
    await field(page, 'OTP').fill(/\b\d{6}\b/.exec(text)[0]);
    await button(page, 'Reset Password').click();
    await expectToast(page, 'has been reset');
    await expect(field(page, 'Email or phone')).toHaveValue(email);
    await signInByForm(page, { email, password: 'nine yards of silk' });
    await button(page, 'Sign Out').click();

    async function throughProvider(address) {
      await page.getByRole('button', { name: /^Continue with/ }).click();
      await field(page, 'Email').fill(address);
      await button(page, 'Sign in').click();
    }
    await throughProvider('stranger@example.com');
    await expect(heading(page, 'No account found. Please Sign Up First.')).toBeVisible();
    await expect(page).toHaveURL('/login');
    await throughProvider(email);
    await expect(page).toHaveURL('/account');
    await expect(page.getByText(email)).toBeVisible();
  },
);

test(
  'a guest’s cart and wishlist join her account once, and leave the device with her',
  { tag: '@phone' },
  async ({ page, context, shop, owner }) => {
    const [a, b] = [await newProduct(owner), await newProduct(owner, { stock: 3 })];
    const { credentials, client } = await newShopper(shop);
    await client.cart.add({ productId: a._id });
    await client.wishlist.merge([a._id]);

    await addToCart(page, a);
    await addToCart(page, b);
    await page.goto('/wishlist');
    await expectToast(page, 'Login to use wishlist');
    await expect(page).toHaveURL('/login');
    await page.goto(KANJIVARAM.path);
    await button(page, `Wishlist: ${KANJIVARAM.name}`).click();
    await expect(page.getByText('Please log in to add to wishlist')).toBeVisible();
    await button(page, 'Sign in').click();
    const drawer = page.getByRole('dialog', { name: 'Your account' });
    await expect(drawer).toBeVisible();
    await expectSoundPage(page);
    await signInByForm(drawer, credentials);
    await expect(drawer).toBeHidden();
    await expect(page).toHaveURL(KANJIVARAM.path);

    const onServer = async () =>
      (await client.cart.get()).cart.map(({ product, quantity }) => [product.name, quantity]);
    await expect.poll(onServer).toEqual([
      [a.name, 1],
      [b.name, 1],
    ]);
    for (let reload = 0; reload < 2; reload++) {
      // A reload that outruns the merge's answer merges again, instead of fetching.
      await Promise.all([page.waitForResponse(/\/api\/users\/cart/), page.reload()]);
      await expectCartCount(page, 2);
      expect(await onServer()).toEqual([
        [a.name, 1],
        [b.name, 1],
      ]);
    }

    await page.goto('/wishlist');
    await expect(cards(page)).toHaveCount(2);
    await expectSoundPage(page);
    await button(page, `Remove ${KANJIVARAM.name}`).click();
    await expectToast(page, 'Removed from wishlist');
    await page.reload();
    await link(page, 'View Details').click();
    await expect(page).toHaveURL(`/product/${a.slug}`);
    await button(page, `Wishlist: ${a.name}`).click();
    await expectToast(page, 'Removed from wishlist');
    await page.goBack();
    await expect(heading(page, 'Your wishlist is empty')).toBeVisible();

    const otherTab = await context.newPage();
    await otherTab.goto(`/product/${b.slug}`);
    await button(otherTab, `Wishlist: ${b.name}`).click();
    await expectToast(otherTab, 'Added to wishlist');
    await button(otherTab, 'Add to Cart').click();
    await expectCartCount(page, 3);
    await expect(cards(page)).toHaveCount(1);

    await page.goto('/account');
    await button(page, 'Sign Out').click();
    await expectCartCount(otherTab, 0);
    expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([]);
    expect(await onServer()).toEqual([
      [a.name, 1],
      [b.name, 2],
    ]);
  },
);

test(
  'staff see the way to the back office',
  { tag: '@desktop' },
  async ({ page, shop, signIn }) => {
    await signIn(shop.owner);
    await page.goto('/account');
    await expect(link(page, 'Go to Admin Panel')).toHaveAttribute(
      'href',
      `${shop.adminUrl}/admin/profile`,
    );
  },
);

test(
  'mailed links confirm an email and set a password in a browser that is not signed in',
  { tag: '@phone' },
  async ({ page, shop, allowConsoleError }) => {
    allowConsoleError(/409 .*verify-email/);
    allowConsoleError(/400.*verify-otp/);
    const {
      credentials: { email },
      client: stranger,
    } = await newShopper(shop);
    await page.goto(linkIn(await shop.inbox.waitFor({ to: email, subject: 'Confirm' })));
    await field(page, 'Password').fill('one of her own');
    await expectSoundPage(page);
    await field(page, 'Once more').fill('a slip of the thumb');
    await button(page, 'Confirm My Email').click();
    await expect(page.getByText('The two passwords differ.')).toBeVisible();
    await field(page, 'Once more').fill(await field(page, 'Password').inputValue());
    await button(page, 'Confirm My Email').click();
    await expect(
      heading(page, 'Your email is confirmed, and this is now your password.'),
    ).toBeVisible();
    expect((await stranger.auth.session()).user).toBeNull();

    await stranger.auth.requestOtp({ email });
    const reset = linkIn(await shop.inbox.waitFor({ to: email, subject: 'OTP' }));
    for (const outcome of [/has been reset/, /This link did not work/]) {
      await page.goto(reset);
      await field(page, 'New password').fill('nine yards of silk');
      await button(page, 'Reset Password').click();
      await expect(page.getByRole('heading', { name: outcome })).toBeVisible();
    }
    await link(page, 'Sign in').last().click();
    await signInByForm(page, { email, password: 'nine yards of silk' });
    await expect(page).toHaveURL('/en/account');
  },
);

test.describe('inside Instagram', () => {
  test.use({ userAgent: 'Mozilla/5.0 (Linux; Android 14; wv) Mobile Instagram 350.0.0.0 Android' });

  test('she is led to her own browser', { tag: '@phone' }, async ({ page, owner }) => {
    await page.goto('/login');
    await expect(link(page, 'Open in browser')).toHaveAttribute('href', /^intent:.*\/login#/);
    await expect(page.getByRole('button', { name: /^Continue with/ })).toHaveCount(0);
    await expectSoundPage(page);

    await addToCart(page, await newProduct(owner));
    await page.goto('/checkout');
    await expect(page.getByText('If your UPI app does not open')).toBeVisible();
  });
});
