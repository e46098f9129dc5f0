import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { newPlace, post, statusOf } from './pallu';

// If the demo used any of these, it would fail to start or be found out below.
const REAL_SHOP = `
  HOST=127.0.0.2
  DATA_DIR=shop
  DATABASE_URL=not-for-the-demo
  SMTP_URL=not-for-the-demo
  CLOUDINARY_URL=not-for-the-demo
  RAZORPAY_API_URL=not-for-the-demo
  SHOP_URL=not-for-the-demo
  OWNER_EMAIL=seller@example.com
  OWNER_PASSWORD=the-real-password
`;

it('stocks itself once, apart from a real shop, and keeps its data between runs', async () => {
  const { pallu, cwd, shopUrl, adminUrl, apiUrl } = await newPlace({ '.env': REAL_SHOP });
  const names = async () =>
    (await (await fetch(`${apiUrl}/api/products`)).json()).map(({ name }) => name);

  const interrupted = pallu('demo');
  await interrupted.printed('Stocking the demo shop');
  expect(await interrupted.stop()).toBe(0);

  const first = pallu('demo');
  await first.printed();
  const stocked = await names();
  expect(stocked.length).toBeGreaterThanOrEqual(48);
  expect(new Set(stocked).size).toBe(stocked.length);
  const kurta = await (
    await fetch(`${apiUrl}/api/products/bagru-block-print-straight-kurta`)
  ).json();
  expect(kurta.options).toMatchObject([
    { name: 'Size' },
    { name: 'Colour', values: ['Blue', 'Red'] },
  ]);
  expect(kurta.optionPictures).toHaveLength(2);
  expect(readdirSync(join(cwd, 'shop'))).toEqual(['demo']);

  // A server that listened on every IP would answer on this other loopback one too.
  for (const url of [shopUrl, adminUrl, `${apiUrl}/api/health`, first.announced('Mail inbox')]) {
    expect(await statusOf(url)).toBe(200);
    expect(await statusOf(url.replace(/localhost|127\.0\.0\.1/, '127.0.0.2'))).toBe(
      'nothing there',
    );
  }

  const owner = { email: first.announced('Owner’s email'), password: first.announced('Password') };
  const [cookie] = (await post(`${apiUrl}/api/auth/login`, owner)).headers.getSetCookie();
  const saree = {
    name: 'Added by a test',
    category: 'Silk',
    price: 100,
    stock: 1,
    description: 'Red',
  };
  expect((await post(`${apiUrl}/api/products`, saree, cookie.split(';')[0])).ok).toBe(true);
  expect(await first.stop()).toBe(0);

  const second = pallu('demo');
  await second.printed();
  expect(second.output()).not.toContain('Stocking');
  expect(await names()).toEqual([saree.name, ...stocked]);
});
