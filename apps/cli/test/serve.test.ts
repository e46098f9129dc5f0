import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { version } from '../../../package.json';
import { newPlace, post, statusOf } from './pallu';

it('gives its help and version, and fails on an unknown command', async () => {
  const { pallu } = await newPlace();
  const runs = [pallu('--help'), pallu('--version'), pallu('launch')];
  expect(await Promise.all(runs.map(({ exited }) => exited))).toEqual([0, 0, 1]);
  expect(runs.map((run) => run.output())).toEqual([
    expect.stringContaining('Usage: pallu'),
    `${version}\n`,
    'There is no command "launch". See `pallu --help`.\n',
  ]);
});

it('runs an empty shop with a set-up link, and stops cleanly on SIGTERM', async () => {
  const { pallu, shopUrl, adminUrl, apiUrl } = await newPlace();
  const shop = pallu('serve');
  await shop.printed();

  expect(['Storefront', 'Back office', 'API'].map(shop.announced)).toEqual([
    shopUrl,
    adminUrl,
    apiUrl,
  ]);
  expect(shop.announced('Set-up link')).toContain(`${adminUrl}/setup?token=`);
  expect(await Promise.all([shopUrl, adminUrl].map(statusOf))).toEqual([200, 200]);
  expect(await (await fetch(`${apiUrl}/api/products`)).json()).toEqual([]);

  expect(await shop.stop()).toBe(0);
  expect(await statusOf(apiUrl)).toBe('nothing there');
});

it('reads .env, beneath the environment', async () => {
  const { pallu, cwd, apiUrl } = await newPlace({
    '.env': 'DATA_DIR=kept\nOWNER_EMAIL=file@example.com\nOWNER_PASSWORD="from the file"\n',
  });
  const shop = pallu('serve --only api', { OWNER_EMAIL: 'owner@example.com' });
  await shop.printed();

  const owner = { email: 'owner@example.com', password: 'from the file' };
  expect((await post(`${apiUrl}/api/auth/login`, owner)).status).toBe(200);
  expect(shop.announced('Set-up link')).toBeUndefined();
  expect(existsSync(join(cwd, 'kept'))).toBe(true);
});

it.each(['api', 'storefront', 'admin'])('runs only the %s', async (part) => {
  const { pallu, cwd, shopUrl, adminUrl, apiUrl } = await newPlace();
  await pallu(`serve --only ${part}`).printed();

  const urls = { api: `${apiUrl}/api/health`, storefront: shopUrl, admin: adminUrl };
  for (const [name, url] of Object.entries(urls)) {
    expect(await statusOf(url), name).toBe(name === part ? 200 : 'nothing there');
  }
  expect(existsSync(join(cwd, 'data'))).toBe(part === 'api');
});

it.each(['serve', 'demo'])('%s says in one sentence that a port is busy', async (command) => {
  const { pallu, cwd, env } = await newPlace();
  const other = createServer().listen(Number(env.SHOP_PORT), '127.0.0.1');
  onTestFinished(() => void other.close());
  await once(other, 'listening');

  const shop = pallu(command);
  expect(await shop.exited).toBe(1);
  expect(shop.output()).toBe(
    `Port ${env.SHOP_PORT} is already in use: stop the program that has it, or set SHOP_PORT to another port.\n`,
  );
  expect(readdirSync(cwd)).toEqual([]);
});

it.each([
  [{ API_PORT: 'four' }, /^API_PORT must be a port number.*\n$/],
  [{ OWNER_EMAIL: 'owner@example.com' }, /^OWNER_PASSWORD must be set.*\n$/],
])('refuses the settings %j by name', async (env, message) => {
  const shop = (await newPlace()).pallu('serve', env);
  expect(await shop.exited).toBe(1);
  expect(shop.output()).toMatch(message);
});
