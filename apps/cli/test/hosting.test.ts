import { readFileSync, readlinkSync, realpathSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '@pallu/tooling/testing';
import { expect, it } from 'vitest';
import { post, statusOf } from './pallu';
import { newServer } from './server';

const PROGRAM = join(ROOT, 'apps/cli/bin/pallu.js');
const OWNER = { email: 'owner@example.com', password: 'a password for tests' };
const says = (code, words) => [code, expect.stringContaining(words)];

/** This release, unless a test has it do something else for a command. */
function releaseThat(commands) {
  return `#!/usr/bin/env node
    const does = { ${commands} }[process.argv[2]] ?? (() => import(${JSON.stringify(PROGRAM)}));
    does();`;
}

it('puts two shops on a server, overwrites neither, and upgrades one or takes it back', async () => {
  const { root, pallu, port, read, settingsOf, systemctl } = await newServer();
  const setUp = (line) => pallu(`setup ${line} --port ${port}`);
  expect(await setUp('silks.test')).toEqual(says(0, 'pallu-silks is running'));
  const first = read('etc/pallu-silks.env');
  expect(statSync(join(root, 'etc/pallu-silks.env')).mode & 0o777).toBe(0o600);
  // A stopped shop keeps its ports.
  systemctl('stop', 'pallu-silks');
  expect(await setUp('silks.test --shop again')).toEqual(says(1, 'is the shop pallu-silks'));
  expect(await setUp('silks.other.test')).toEqual(says(1, 'another name with --shop'));
  expect(await setUp('refused.test')).toEqual(says(1, 'Caddy refused'));
  expect(await setUp('cottons.test')).toEqual(says(0, 'pallu-cottons is running'));
  const [silks, cottons] = ['pallu-silks', 'pallu-cottons'].map(settingsOf);
  for (const name in silks) expect(cottons[name], name).not.toBe(silks[name]);
  expect(read('etc/pallu-silks.env')).toBe(first);
  expect(read('etc/caddy/pallu-cottons.caddy')).toContain(`API_PORT:${cottons.API_PORT}}`);
  expect(read('etc/caddy/Caddyfile').match(/own|pallu-\w+(?=\.caddy)/g)).toEqual([
    'own',
    'pallu-silks',
    'pallu-cottons',
  ]);

  const api = `http://127.0.0.1:${cottons.API_PORT}/api`;
  const [cookie] = (await post(`${api}/auth/login`, OWNER)).headers.get('set-cookie').split(';');
  const saree = { name: 'Saree', category: 'Silk', price: 900, stock: 1 };
  const { _id } = await (await post(`${api}/products`, saree, cookie)).json();
  const order = JSON.stringify({
    ...{ userName: 'Buyer', userEmail: 'buyer@example.com', userPhone: '9876543210' },
    address: { line1: '1 Test Road', city: 'Mysuru', state: 'Karnataka', pincode: '570001' },
    ...{ paymentMethod: 'cod', cartItems: [{ id: _id, quantity: 1 }] },
  });
  const releaseOf = (id) => realpathSync(join(root, 'opt/pallu/shops', id));
  const upgrade = (commands) => {
    writeFileSync(join(root, 'new.tgz'), releaseThat(commands));
    return pallu('upgrade new.tgz');
  };

  expect(await pallu('upgrade none.tgz')).toEqual(says(1, 'There is no file'));
  expect(await upgrade('rehearse: () => process.exit(1)')).toEqual(says(1, 'failed on a copy'));
  // An order comes after the first backup. Then the release backs up, migrates and dies.
  expect(
    await upgrade(`
      rehearse: () => fetch('${api}/checkout/orders', {
        method: 'POST', headers: { 'content-type': 'application/json' }, body: ${JSON.stringify(order)},
      }),
      serve() {
        const { DATA_DIR } = process.env;
        require('node:child_process').execFileSync('${PROGRAM}', ['backup', DATA_DIR + '/backups/before-upgrade-9']);
        require('${ROOT}/node_modules/better-sqlite3')(DATA_DIR + '/pallu.sqlite')
          .exec("insert into migrations values ('999-newer', 0)").close();
      }`),
  ).toEqual([1, expect.stringMatching(/as it was before the upgrade.*running again/s)]);
  expect(releaseOf('pallu-cottons')).toBe(realpathSync(ROOT));
  expect(await (await fetch(`${api}/orders`, { headers: { cookie } })).json()).toHaveLength(1);

  expect(await upgrade('')).toEqual([
    0,
    expect.stringMatching(/works on a copy.*silks is stopped/s),
  ]);
  expect(await statusOf(`${api}/health`)).toBe(200);
  expect(releaseOf('pallu-cottons')).toContain('/opt/pallu/releases/');
  expect(readlinkSync(join(root, 'usr/local/bin/pallu'))).toContain(releaseOf('pallu-cottons'));
  expect(releaseOf('pallu-silks')).toBe(realpathSync(ROOT));
  expect(await pallu('backup --shop cottons')).toEqual(says(0, 'var/lib/pallu-cottons/backups'));
  expect(await pallu('backup --shop linens')).toEqual(says(1, 'pallu-cottons, pallu-silks'));
});

it('takes over the one shop of a release 2 server, and keeps its settings', async () => {
  const { root, pallu, port, read, systemctl } = await newServer({ 'var/lib/pallu/none': '' });
  const settings = `API_PORT=${port}\nBACKUP_KEY=${'k'.repeat(32)}\n`;
  writeFileSync(join(root, 'etc/pallu.env'), settings);
  const unit = join(root, 'etc/systemd/system/pallu.service');
  const old = `Environment=DATA_DIR=${root}/var/lib/pallu HOST=127.0.0.1 TRUST_PROXY=loopback
EnvironmentFile=${root}/etc/pallu.env\nExecStart=${PROGRAM} serve --only api\n`;
  writeFileSync(unit, old);
  systemctl('start', 'pallu');
  await expect
    .poll(() => statusOf(`http://127.0.0.1:${port}/api/health`), { timeout: 60_000 })
    .toBe(200);

  writeFileSync(unit, `${old}Environment=DATA_DIR=/elsewhere\n`);
  expect(await pallu('upgrade')).toEqual(says(1, 'Move DATA_DIR from'));
  writeFileSync(unit, old);
  expect(await pallu('upgrade')).toEqual(says(0, 'pallu is running'));
  expect(readFileSync(unit, 'utf8')).toMatch(/^User=pallu$.*shops\/pallu\/\S+ serve --only api$/ms);
  expect(read('etc/pallu.env')).toBe(settings);
});
