import { fileURLToPath } from 'node:url';
import { type CartItem, createClient, type OrderDetail, type OrderRequest } from '@pallu/sdk';
import type { Locator, Page } from '@playwright/test';
import { expect } from '../../harness';

const ASSETS = new URL('../../../../apps/cli/demo-assets/', import.meta.url);

/** The path of one of the demo's pictures. */
export function demoAsset(name: string): string {
  return fileURLToPath(new URL(name, ASSETS));
}

export function button(scope: Page | Locator, name: string | RegExp): Locator {
  return scope.getByRole('button', { name, exact: true });
}

export function field(scope: Page | Locator, label: string): Locator {
  return scope.getByLabel(label, { exact: true });
}

export function card(page: Page | Locator, name: string): Locator {
  return page.getByRole('region', { name, exact: true });
}

export async function fillIn(scope: Page | Locator, values: Record<string, string>): Promise<void> {
  for (const [label, value] of Object.entries(values)) await field(scope, label).fill(value);
}

/** Waits for a toast and puts it away, so that it cannot cover the next step. */
export async function expectToast(page: Page, text: string | RegExp): Promise<void> {
  const toasts = page.getByRole('region', { name: /^Notifications/ });
  const toast = toasts.locator('> div').filter({ hasText: text }).first();
  await expect(toast).toBeVisible();
  // It may have left by itself meanwhile.
  await toast.evaluateAll((found) =>
    found[0]?.querySelector<HTMLElement>(':scope > button')?.click(),
  );
}

/** Follows a link of the sidebar, which on a phone is in the drawer, and then one of that place's tabs. */
export async function openFromMenu(page: Page, name: string | RegExp, tab?: string): Promise<void> {
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  const opener = page.getByLabel('Menu', { exact: true });
  if (await opener.isVisible()) await opener.click();
  const follow = (list: string | RegExp, link: string | RegExp): Promise<void> =>
    page
      .getByRole('navigation', { name: list, exact: true })
      .getByRole('link', { name: link, exact: true })
      .click();
  await follow('Back office', name);
  if (tab) await follow(name, tab);
}

/** Opens what a phone keeps behind a button, such as "Filters" or "More actions". */
export async function reveal(page: Page, name: string): Promise<void> {
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  if (await button(page, name).isVisible()) await button(page, name).click();
}

/** Opens the folded parts that have these titles. */
export async function unfold(scope: Page | Locator, ...titles: string[]): Promise<void> {
  for (const title of titles)
    await scope.locator('summary').getByText(title, { exact: true }).click();
}

/** Answers the question that a dialog asks. */
export async function answer(page: Page, name: string): Promise<void> {
  await button(page.getByRole('dialog').last(), name).click();
}

export async function download(
  page: Page,
  control: Locator,
): Promise<{ name: string; content: Buffer }> {
  const [file] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return {
    name: file.suggestedFilename(),
    content: Buffer.concat(await (await file.createReadStream()).toArray()),
  };
}

/** Records what the page says aloud. Call it before the page is opened. */
export async function listen(page: Page): Promise<string[]> {
  const spoken: string[] = [];
  await page.exposeFunction('heard', (words: string) => spoken.push(words));
  await page.addInitScript('speechSynthesis.speak = ({ text, lang }) => heard(`${lang}: ${text}`)');
  return spoken;
}

/** The settings of a seller who collects GST. */
export const REGISTERED = {
  tax: { mode: 'gst' },
  legal: {
    name: 'Test Weaves',
    address: '1 Loom Street',
    state: 'Karnataka',
    gstin: '29AAAAA0000A1ZY',
  },
};

export const ADDRESS = {
  line1: '1 Test Road',
  city: 'Bengaluru',
  state: 'Karnataka',
  pincode: '560001',
};

/** Places an order as a guest, cash on delivery unless told otherwise. */
export async function buy(
  shop: { apiUrl: string },
  cartItems: CartItem[],
  changes: Partial<OrderRequest> = {},
): Promise<OrderDetail> {
  const buyer = {
    userName: 'Test Shopper',
    userEmail: 'guest@example.com',
    userPhone: '9876543210',
    address: ADDRESS,
  };
  const { order } = await createClient(shop).checkout.placeOrder({
    ...buyer,
    cartItems,
    paymentMethod: 'cod',
    ...changes,
  });
  return order;
}

/** Takes one of an order's steps, which on a phone may be behind "More steps". */
export async function takeStep(page: Page, name: string): Promise<void> {
  await expect(page.getByRole('dialog')).toBeHidden();
  const step = page.getByRole('button', { name, exact: true, includeHidden: true });
  await expect(step).toBeAttached();
  if (await step.isHidden()) await button(page, 'More steps').click();
  await button(page, name).click();
}

export async function expectOrderState(page: Page, ...tags: string[]): Promise<void> {
  await expect(page.getByRole('status', { name: 'State of the order' })).toHaveText(tags.join(''));
}

/** The chat and the words that a WhatsApp link opens with. */
export function readWhatsAppLink(url: string): { to: string; text: string } {
  const { origin, pathname, searchParams } = new URL(url);
  expect(origin).toBe('https://wa.me');
  return { to: pathname.slice(1), text: searchParams.get('text') ?? '' };
}
