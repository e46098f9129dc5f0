import { createAdminClient } from '@pallu/sdk/admin';
import { findBrowser, freeOrigins, launchPallu, scratchFolder } from '@pallu/tooling/testing';
import { type Browser, chromium, type Locator, type Page } from '@playwright/test';
import { PHONE, PHONES_LATENCY, throttle } from './phone';
import { SlowLine } from './slow-line';

// A seller's everyday taps in the built demo: once on a line so slow that only round trips count, and once on a throttled phone.

const VERY_SLOW = 2000;
const OWNER = { email: 'owner@example.com', password: 'demo-password' };

const { env, adminUrl, apiUrl } = await freeOrigins();
const line = new SlowLine();
const rules = [await line.relay(adminUrl), await line.relay(apiUrl)];
const demo = launchPallu(['demo', '--only=api', '--only=admin'], {
  cwd: scratchFolder((remove) => process.once('exit', remove)),
  env: { ...env, PICTURES_AHEAD: 'off', RATE_LIMITS: 'off' },
});

/** Milliseconds from each tap until its result can be read. */
async function work(
  browser: Browser,
  slowDown: (page: Page) => Promise<void>,
): Promise<Record<string, number>> {
  line.roundTrip = 0;
  const owner = createAdminClient({ apiUrl });
  await owner.auth.login(OWNER);
  const piece = await owner.products.create({
    name: 'Timed Ikat',
    category: 'Silk',
    price: 2000,
    stock: 9,
  });
  await owner.orders.sellInChat({
    cartItems: [{ id: piece._id, quantity: 1 }],
    paidBy: 'cash',
    userName: 'Timed Buyer',
    address: { line1: '1 Test Road', city: 'Mysuru', state: 'Karnataka', pincode: '570001' },
  });
  const page = await browser.newPage({
    ...PHONE,
    baseURL: adminUrl,
    reducedMotion: 'reduce',
  });
  await page.request.post(`${apiUrl}/api/auth/login`, { data: OWNER });
  await slowDown(page);

  const times: Record<string, number> = {};
  async function time(name: string, act: () => Promise<unknown>, result: Locator): Promise<void> {
    const start = performance.now();
    await act();
    // Playwright's own waiting looks less and less often.
    while (!(await result.first().isVisible())) {
      if (performance.now() - start > 60_000) throw new Error(`${name} never showed.`);
      await page.waitForTimeout(25);
    }
    times[name] = performance.now() - start;
    // She reads, and whatever was asked for beside it arrives.
    await page.waitForTimeout(3 * line.roundTrip + 1000);
  }
  const text = (words: string | RegExp): Locator => page.getByText(words);
  const button = (name: string | RegExp): Locator => page.getByRole('button', { name }).last();
  const tap = (control: Locator) => (): Promise<void> => control.dispatchEvent('click');
  const tab = (name: string): (() => Promise<void>) =>
    tap(page.getByRole('navigation', { name: 'Shortcuts' }).getByRole('link', { name }));
  const open = (): Promise<unknown> => page.goto('/admin/today', { waitUntil: 'commit' });
  const state = page.getByRole('status', { name: 'State of the order' });

  await time('Today, the first time', open, text('Sold today'));
  await page.waitForFunction('navigator.serviceWorker.controller');
  await time('Today again, as it was', open, text('Sold today'));
  await page.goto('about:blank');
  await owner.orders.sellInChat({
    cartItems: [{ id: piece._id, quantity: 1 }],
    paidBy: 'cash',
    handedOver: true,
  });
  const sold = (await owner.today.get()).money?.sold.toLocaleString('en-IN') ?? '';
  await time('Today again, up to date', open, text(`₹${sold}`));
  await button('To pack').click();
  await page.getByRole('checkbox', { name: 'Timed Buyer' }).check();
  await time('Packing, on Today', tap(button('Mark 1 packed')), text('1 order packed'));
  await time('Orders', tab('Orders'), page.locator('tbody tr'));
  await time('An order', tap(page.locator('tbody a').nth(1)), state);
  await button('Dispatch').click();
  await time('A step', tap(button('Dispatch')), state.getByText('In transit'));
  await page.goBack();
  await time('Products', tab('Products'), text('Select all on this page'));
  await time('A product', tap(page.locator('tbody a').first()), button('Update Product'));
  await page.goBack();
  await time('Sell', tab('Sell'), page.getByRole('main').getByRole('listitem'));
  await time('A piece to sell, priced', tap(text('Timed Ikat').first()), button('Book · ₹2,000'));
  await time('A sale', tap(button('Book · ₹2,000')), state);
  await button('More steps').click();
  await button('Record payment').click();
  await time('A payment', tap(button('Yes, I have it')), state.getByText('Paid', { exact: true }));
  await page.context().close();
  return times;
}

const browser = await chromium.launch({
  executablePath: findBrowser(process.env),
  args: [`--host-resolver-rules=${rules.join()}`],
});
try {
  await demo.printed();
  const slow = await work(browser, () => Promise.resolve(void (line.roundTrip = VERY_SLOW)));
  const onPhone = await work(browser, (page) => {
    line.roundTrip = PHONES_LATENCY;
    return throttle(page, 0);
  });
  const rows = Object.entries(slow).map(([name, took]) => [
    name,
    {
      'round trips': Math.floor(took / VERY_SLOW),
      'throttled phone (ms)': Math.round(onPhone[name] ?? NaN),
    },
  ]);
  console.table(Object.fromEntries(rows));
} finally {
  await browser.close();
  await demo.stop();
}
process.exit();
