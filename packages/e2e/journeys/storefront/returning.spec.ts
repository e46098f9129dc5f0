import { createClient } from '@pallu/sdk';
import { expect, test } from '../../harness';
import { ADDRESS, buy } from '../admin/steps';
import {
  addToCart,
  button,
  BUYER,
  expectToast,
  field,
  fill,
  heading,
  link,
  newProduct,
  newShopper,
  signInByForm,
  unique,
} from './shopper';

async function stitchingFor(owner, { _id }) {
  return owner.addOns.create({
    name: 'Stitching',
    price: 500,
    measurements: ['Bust'],
    productIds: [_id],
    categoryIds: [],
  });
}

test.describe('a shopper who comes back', { tag: '@phone' }, () => {
  test('keeps her latest choices at sign-in, and gets nothing of the guest before her', async ({
    page,
    shop,
    owner,
    context,
    allowConsoleError,
  }) => {
    allowConsoleError(/40[19]/);
    const [saree, gone] = [await newProduct(owner), await newProduct(owner)];
    await stitchingFor(owner, saree);
    const { credentials, client } = await newShopper(shop);
    await client.cart.add({ productId: saree._id });
    const [usual] = await client.addresses.add({
      ...ADDRESS,
      line1: '2 Home Street',
      name: 'Test Shopper',
      phone: '9000000001',
    });

    await addToCart(page, gone);
    await page.goto(`/product/${saree.slug}`);
    await page.getByRole('checkbox', { name: 'Stitching', exact: true }).check();
    await field(page, 'Bust').fill('36');
    await button(page, 'Add to Cart').click();
    await page.goto('/checkout');
    await fill(page, { ...BUYER, Phone: '' });
    await field(page, 'Phone').pressSequentially('91 98765 43210');
    await expect(field(page, 'Phone')).toHaveValue('9876543210');
    await page.getByRole('radio', { name: 'Cash on delivery' }).check();
    await owner.products.update(gone._id, { stock: 0 });

    await page.goto('/login');
    await signInByForm(page, credentials);
    await expectToast(
      page,
      `${gone.name} is no longer available, and has left your cart. ${saree.name} is now as you last chose it`,
    );
    await page.goto('/checkout');
    const items = page.getByRole('list', { name: 'Items' });
    await expect(items).toContainText('Bust: 36');
    await expect(field(page, 'Email')).toHaveValue(credentials.email);
    await expect(field(page, 'Address')).toHaveValue('2 Home Street');

    await client.addresses.update(usual._id, { ...usual, line1: '3 New Street' });
    await page.reload();
    await expect(field(page, 'Address')).toHaveValue('3 New Street');
    await expect(page.getByRole('radio', { name: 'Cash on delivery' })).toBeChecked();

    await context.clearCookies();
    await page.goto('/cart');
    await expect(heading(page, 'You have been signed out')).toBeVisible();
    await link(page.getByRole('main'), 'Sign in').click();
    await button(page, 'Forgot password?').click();
    await field(page, 'Email').fill(credentials.email);
    await button(page, 'Send OTP').click();
    await button(page, 'Send a New Code').click();
    const codes = () =>
      shop.inbox
        .messages({ to: credentials.email })
        .filter(({ subject }) => /OTP|code|password/i.test(subject));
    await expect.poll(() => codes().length).toBe(2);
  });

  test('is never at a dead end in checkout, and finds her piece held for her', async ({
    page,
    shop,
    owner,
    request,
    allowConsoleError,
  }) => {
    allowConsoleError(/40[09]|502/);
    const saree = await newProduct(owner, { stock: 2 });
    const stitching = await stitchingFor(owner, saree);
    const [code, Email] = [`ONCE${unique()}`.toUpperCase(), `${unique()}@example.com`];
    await owner.coupons.create({ code, kind: 'percent', value: 10, maxUsesPerCustomer: 1 });
    await buy(shop, [{ id: saree._id, quantity: 1 }], { coupon: code, userEmail: Email });

    await page.goto(`/product/${saree.slug}`);
    await page.getByRole('checkbox', { name: 'Stitching', exact: true }).check();
    await field(page, 'Bust').fill('36');
    await button(page, 'Add to Cart').click();
    await owner.addOns.delete(stitching._id);
    await page.goto('/checkout');
    await expect(page.getByText('Stitching is no longer offered.')).toBeVisible();
    await button(page, 'Keep the piece without it').click();

    // A coupon that ends between the quote and the order is refused, and its refusal goes with it.
    const brief = await owner.coupons.create({ code: `${code}B`, kind: 'percent', value: 10 });
    await fill(page, { ...BUYER, Email });
    await field(page, 'Coupon code').fill(brief.code);
    await button(page, 'Apply').click();
    await expect(button(page, 'Pay ₹1,800.00')).toBeEnabled();
    await page.route(
      '**/api/checkout/payment-link',
      (route) => owner.coupons.delete(brief._id).then(() => route.continue()),
      { times: 1 },
    );
    await button(page, 'Pay ₹1,800.00').click();
    await expect(page.getByText('is not applied.')).toBeVisible();
    await button(page, 'Remove coupon').click();
    await expect(button(page, 'Pay ₹2,000.00')).toBeEnabled();
    await expect(page.getByRole('alert').filter({ hasText: /coupon/i })).toHaveCount(0);

    await field(page, 'Coupon code').fill(code);
    await button(page, 'Apply').click();
    await fill(page, { ...BUYER, Email });
    await expect(
      page.getByText('is not applied. You have already used this coupon.'),
    ).toBeVisible();

    shop.gateway.setFault('down');
    await button(page, 'Pay ₹2,000.00').click();
    await expect(button(page, 'Cash on delivery instead'))
      .toBeVisible()
      .finally(() => shop.gateway.setFault(null));
    await button(page, 'Pay ₹2,000.00').click();
    await page.waitForURL(`${shop.gateway.url}/**`);

    expect(await (await request.get(`/product/${saree.slug}`)).text()).toContain(
      'Booked by another shopper',
    );
    await page.goto('/cart');
    await button(page, `Remove ${saree.name}`).click();
    await page.goto(`/product/${saree.slug}`);
    await expect(page.getByText('Booked for you in')).toBeVisible();
    await button(page, 'Add to Cart').click();
    await expectToast(page, 'added to cart!');
    await page.getByRole('link', { name: /in order \d+/ }).click();
    await expect(page).toHaveURL(/order-confirmation/);

    await shop.gateway.pay(shop.gateway.links().at(-1).id);
    await expect.poll(async () => (await createClient(shop).products.get(saree._id)).held).toBe(0);
  });
});
