import { randomUUID } from 'node:crypto';
import { createClient } from '@pallu/sdk';
import { expect } from '../../harness';

export const KANJIVARAM = {
  name: 'Crimson Kanjivaram with Peacock Border',
  path: '/product/crimson-kanjivaram-with-peacock-border',
};

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const link = (scope, name) => scope.getByRole('link', { name, exact: true });
export const field = (scope, name) => scope.getByLabel(name, { exact: true });
export const heading = (page, name) => page.getByRole('heading', { name, exact: true });
export const cards = (page) => page.getByRole('main').getByRole('article');

export function unique() {
  return randomUUID().slice(0, 8);
}

/** Sees a toast and puts it away, so that it neither covers a button nor passes for the next one. */
export async function expectToast(page, text) {
  const toast = page
    .getByRole('region', { name: 'Notifications' })
    .locator('> div')
    .filter({ hasText: text })
    .first();
  await button(toast, 'Dismiss').click();
}

export async function expectCartCount(page, count) {
  await expect(link(page.getByRole('banner'), count > 0 ? `Cart, ${count}` : 'Cart')).toBeVisible();
}

export async function fill(scope, values) {
  for (const [label, value] of Object.entries(values)) await field(scope, label).fill(value);
}

/** A product for one journey to use up, in a category whose demo products no journey counts. */
export function newProduct(owner, changes = {}) {
  return owner.products.create({
    name: `Test Saree ${unique()}`,
    category: 'Handlooms',
    price: 2000,
    stock: 1,
    ...changes,
  });
}

/** A registered shopper, with a signed-in client that stands for another device. */
export async function newShopper(shop) {
  const credentials = { email: `shopper-${unique()}@example.com`, password: 'six yards of silk' };
  const client = createClient({ apiUrl: shop.apiUrl });
  await client.auth.register({ name: 'Test Shopper', ...credentials });
  await client.auth.login(credentials);
  return { credentials, client };
}

export async function signInByForm(scope, { email, password }) {
  await fill(scope, { 'Email or phone': email, Password: password });
  await button(scope, 'Sign In').click();
}

export async function addToCart(page, product) {
  await page.goto(`/product/${product.slug}`);
  await button(page, 'Add to Cart').click();
  await expectToast(page, `${product.name} added to cart!`);
}

/** The path of the first link in a mail. */
export function linkIn(mail) {
  const { pathname, search } = new URL(/http\S+/.exec(mail.text)[0]);
  return pathname + search;
}

/** The filters: in their sheet on a phone, beside the products on a desktop. */
export async function withFilters(page, isMobile, act) {
  if (!isMobile) return act(page.getByRole('complementary', { name: 'Filters' }));
  await button(page, 'Filters').click();
  const sheet = page.getByRole('dialog', { name: 'Filters' });
  await act(sheet);
  await sheet.getByRole('button', { name: /^Show \d+ results?$/ }).click();
  await expect(sheet).toBeHidden();
}

/** The checkout form, by label. */
export const BUYER = {
  Email: 'guest@example.com',
  'First name': 'Test',
  'Last name': 'Shopper',
  Phone: '+91 98765 43210',
  Address: '1 Test Road',
  'PIN code': '560001',
  City: 'Bengaluru',
};

export async function expectTotals(page, rows) {
  const summary = page.getByRole('region', { name: 'Order Summary' });
  for (const [label, amount] of Object.entries(rows)) {
    await expect(summary.locator(`dt:text-is("${label}") + dd`)).toHaveText(amount);
  }
}
