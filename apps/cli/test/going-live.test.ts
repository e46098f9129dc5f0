import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { request } from 'node:https';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { parseEnv } from 'node:util';
import { startRates } from '@pallu/sandbox';
import { freePorts, ROOT } from '@pallu/tooling/testing';
import { expect, it, onTestFinished, vi } from 'vitest';
import { newPlace, post } from './pallu';
import { newServer } from './server';

const HAS_CADDY = spawnSync('caddy', ['version']).status === 0;
const OWNER = { email: 'owner@example.com', password: 'a password for tests' };

function setUp(cwd, input) {
  const program = join(ROOT, 'apps/cli/bin/pallu.js');
  const options = { cwd, input, encoding: 'utf8', env: { PALLU_ROOT: cwd } };
  return spawnSync(process.execPath, [program, 'setup', '--docker'], options);
}

it('asks for the domain, refuses what is none, and never overwrites the backups’ key', async () => {
  const { cwd } = await newPlace();
  expect(setUp(cwd, 'my shop {\n').stderr).toContain('is not a domain');
  expect(setUp(cwd, 'https://www.My-Sarees.test/\n').stdout).toContain('admin.my-sarees.test');
  const file = join(cwd, 'pallu.env');
  const settings = readFileSync(file, 'utf8');
  expect(parseEnv(settings)).toEqual({
    SHOP_URL: 'https://my-sarees.test',
    ADMIN_URL: 'https://admin.my-sarees.test',
    API_URL: 'https://api.my-sarees.test',
    SHOP_PORT: '3000',
    ADMIN_PORT: '3001',
    API_PORT: '4000',
  });
  // What is typed into an empty value comes back whole.
  const filled = settings.replace(/^#(SHIPROCKET_PASSWORD='?)/m, (_line, start) => `${start}a#b$c`);
  expect(parseEnv(filled).SHIPROCKET_PASSWORD).toBe('a#b$c');
  expect(statSync(file).mode & 0o777).toBe(0o600);
  expect([setUp(cwd, 'other.test\n').status, readFileSync(file, 'utf8')]).toEqual([1, settings]);
});

it('has a doctor that fails while the shop is down, and passes once it is up', async () => {
  const { pallu, shopUrl } = await newPlace();
  const doctor = async () => {
    const run = pallu('doctor', rates.env);
    return [await run.exited, run.output()];
  };
  const rates = await startRates();
  onTestFinished(() => rates.close());
  const shop = pallu('serve', rates.env);
  await shop.printed();
  expect(await doctor()).toEqual([
    0,
    expect.stringContaining(`ok      Storefront: ${shopUrl} answers.`),
  ]);
  await shop.stop();
  expect(await doctor()).toEqual([1, expect.stringMatching(/FAILED {2}API: .*\n +Start the shop/)]);
});

it('names a missing picture in a backup and a restore, and fails for it only when asked to', async () => {
  const { pallu, apiUrl } = await newPlace();
  await pallu('serve --only api', {
    OWNER_EMAIL: OWNER.email,
    OWNER_PASSWORD: OWNER.password,
  }).printed();
  const [cookie] = (await post(`${apiUrl}/api/auth/login`, OWNER)).headers
    .get('set-cookie')
    .split(';');
  expect(await pallu('backup whole --strict').exited).toBe(0);
  const offsite = {
    BACKUP_S3_URL: `http://key:secret@${new URL(apiUrl).host}/none`,
    BACKUP_KEY: 'k'.repeat(20),
  };
  for (const [line, words] of [
    ['backup whole/pallu.sqlite', /^A file or folder could not be used: .*\n$/],
    ['restore 2026-02-31', /is neither a backup's folder nor a time/],
  ]) {
    const run = pallu(line, offsite);
    expect([await run.exited, run.output()]).toEqual([1, expect.stringMatching(words)]);
  }
  const name = `${'0'.repeat(20)}-40x60-008080.webp`;
  const saree = {
    name: 'Saree',
    category: 'Silk',
    price: 900,
    stock: 1,
    image: `${apiUrl}/media/${name}`,
  };
  expect((await post(`${apiUrl}/api/products`, saree, cookie)).status).toBe(201);
  for (const [line, code] of [
    ['backup first', 0],
    ['backup second --strict', 1],
    ['restore second --strict', 1],
  ]) {
    const run = pallu(line);
    expect([await run.exited, run.output()], line).toEqual([code, expect.stringContaining(name)]);
  }
});

it.skipIf(!HAS_CADDY)(
  'is served over https by Caddy, beside another shop, and politely when it is stopped',
  async () => {
    const server = await newServer();
    const cwd = server.root;
    for (const domain of ['pallu.test', 'second.test'])
      expect((await server.pallu(`setup ${domain} --port ${server.port}`))[0]).toBe(0);

    // Caddy's own authority stands in for the public one.
    const [port, httpPort] = await freePorts(2);
    const options = `admin off\nlocal_certs\nskip_install_trust\ndefault_bind 127.0.0.1\nhttps_port ${port}\nhttp_port ${httpPort}`;
    writeFileSync(join(cwd, 'Caddyfile.test'), `{\n${options}\n}\nimport etc/caddy/Caddyfile\n`);
    const caddy = spawn('caddy', ['run', '--adapter=caddyfile', '--config=Caddyfile.test'], {
      cwd,
      env: { PATH: process.env.PATH, HOME: cwd },
      stdio: 'ignore',
    });
    const exited = once(caddy, 'exit');
    onTestFinished(() => (caddy.kill('SIGKILL'), exited));
    const authority = join(cwd, '.local/share/caddy/pki/authorities/local/root.crt');
    await vi.waitUntil(() => existsSync(authority), 60_000);

    const send = (host, path, { body, headers } = {}) =>
      vi.waitFor(() => {
        const sent = request({
          ...{ host: '127.0.0.1', port, path, servername: host, ca: readFileSync(authority) },
          method: body ? 'POST' : 'GET',
          headers: { host, ...headers },
        }).end(body);
        return Promise.race(
          ['response', 'upgrade'].map(async (event) => (await once(sent, event))[0]),
        );
      }, 60_000);

    expect(await text(await send('pallu.test', '/'))).toContain('https://api.pallu.test');
    expect((await send('www.pallu.test', '/shop?page=2')).headers.location).toBe(
      'https://pallu.test/shop?page=2',
    );
    expect((await send('admin.pallu.test', '/admin/today')).statusCode).toBe(200);
    const origin = 'https://admin.pallu.test';
    const signedIn = await send('api.pallu.test', '/api/auth/login', {
      body: JSON.stringify(OWNER),
      headers: { origin, 'content-type': 'application/json' },
    });
    expect(signedIn.headers['set-cookie'][0]).toMatch(/^__Host-.*Secure/);
    const socket = await send('api.pallu.test', '/socket.io/?EIO=4&transport=websocket', {
      headers: {
        ...{ origin, connection: 'Upgrade', upgrade: 'websocket' },
        ...{ 'sec-websocket-version': '13', 'sec-websocket-key': btoa('sixteen letters!') },
      },
    });
    expect(socket.statusCode).toBe(101);
    socket.socket.destroy();

    const [cookie] = signedIn.headers['set-cookie'][0].split(';');
    const saved = await fetch(
      `http://127.0.0.1:${server.settingsOf('pallu-pallu').API_PORT}/api/settings`,
      {
        method: 'PATCH',
        headers: { origin, cookie, 'content-type': 'application/json' },
        body: JSON.stringify({ contact: { whatsapp: '9876543210' }, languages: ['ta', 'en'] }),
      },
    );
    expect(saved.status).toBe(200);
    // A start writes the page at once, where a running shop takes up to a minute.
    for (const step of ['stop', 'start']) server.systemctl(step, 'pallu-pallu');
    await vi.waitUntil(
      () => server.read('var/cache/pallu-pallu/closed.html').includes('wa.me'),
      60_000,
    );
    server.systemctl('stop', 'pallu-pallu');
    const closed = await send('pallu.test', '/product/ikat?variant=1');
    expect([closed.statusCode, await text(closed)]).toEqual([
      503,
      expect.stringMatching(/lang="ta".*wa\.me\/919876543210.*\p{Script=Tamil}/su),
    ]);
    const resellers = await send('pallu.test', '/ta/reseller?token=1');
    expect([resellers.statusCode, await text(resellers)]).toEqual([503, '']);
    expect(await text(await send('second.test', '/config.json'))).toContain('api.second.test');
  },
);
