import { execFile } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { freeOrigins, launchPallu, ROOT, scratchFolder } from '@pallu/tooling/testing';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { orderOf } from '../faults/orders';

const folder = scratchFolder(afterAll);
const env = { ...process.env, REDOCLY_SUPPRESS_UPDATE_NOTICE: 'true' };
const run = async (program, args, cwd = folder) =>
  (await promisify(execFile)(program, args, { cwd, env })).stdout;
const tool = (name, ...args) => run(join(ROOT, 'node_modules/.bin', name), args);
const statusOf = async (url) => (await fetch(url)).status;
const launch = (args, env) =>
  launchPallu(args, { cwd: folder, env, root: join(folder, 'node_modules/pallu') });

/** A project outside the workspace that depends on both tarballs. */
async function install() {
  const pack = async (...args) => {
    const [{ filename }] = JSON.parse(
      await run(
        'npm',
        ['pack', '--json', '--ignore-scripts', `--pack-destination=${folder}`, ...args],
        ROOT,
      ),
    );
    return `file:${filename}`;
  };
  const { version } = JSON.parse(
    readFileSync(join(ROOT, 'node_modules/better-sqlite3/package.json'), 'utf8'),
  );
  const project = {
    name: 'consumer',
    type: 'module',
    overrides: { 'better-sqlite3': version },
    dependencies: { pallu: await pack(), '@pallu/sdk': await pack('-w', '@pallu/sdk') },
  };
  writeFileSync(join(folder, 'package.json'), JSON.stringify(project));
  await run('npm', ['install', '--prefer-offline', '--ignore-scripts', '--no-audit', '--no-fund']);
  // Compiling it again would take minutes.
  const sqlite = 'node_modules/better-sqlite3/build/Release/better_sqlite3.node';
  cpSync(join(ROOT, sqlite), join(folder, sqlite));
}

let demo, origins, cookie;

const get = (path) => fetch(`${origins.apiUrl}/api/${path}`, { headers: { cookie } });
const post = (path, body) =>
  fetch(`${origins.apiUrl}/api/${path}`, {
    method: 'POST',
    body: JSON.stringify(body),
    headers: { 'content-type': 'application/json', ...(cookie && { cookie }) },
  });

beforeAll(async () => {
  await install();
  origins = await freeOrigins();
  demo = launch(['demo'], origins.env);
  await demo.printed();
  const owner = { email: demo.announced('Owner’s email'), password: demo.announced('Password') };
  cookie = (await post('auth/login', owner)).headers.get('set-cookie').split(';')[0];
  const made = await post('keys', { name: 'Recipes', permissions: ['orders', 'catalogue'] });
  env.PALLU_KEY = (await made.json()).key;
});

afterAll(() => demo?.stop());

test('the installed command runs the demo, with its pages, invoices and reference', async () => {
  expect((await run('npx', ['--offline', 'pallu', '--version'])).trim()).toMatch(/^\d+\.\d+\.\d+$/);
  const { shopUrl, adminUrl } = origins;
  expect(await Promise.all([shopUrl, `${adminUrl}/admin`].map(statusOf))).toEqual([200, 200]);

  const [{ _id }] = await (await get('orders?status=delivered')).json();
  const { token, documents } = await (await get(`orders/${_id}`)).json();
  expect(
    await (await get(`orders/by-token/${token}/documents/${documents[0]._id}`)).text(),
  ).toMatch(/^%PDF-/);

  const reference = await (await get('docs')).text();
  expect(reference).not.toMatch(/(src|href)="(https?:)?\/\//);
  expect(await (await get('openapi.json')).text()).toContain('/api/checkout/orders');
  expect(await (await get('docs/viewer.js')).text()).toContain('rapi-doc');
});

test('it serves a real shop, and backs it up, restores it and rescues its owner meanwhile', async () => {
  const { env: ports, shopUrl } = await freeOrigins();
  const env = { ...ports, OWNER_EMAIL: 'owner@example.com', OWNER_PASSWORD: 'never-in-the-log' };
  const shop = launch(['serve'], env);
  await shop.printed();
  for (const [line, words] of [
    ['backup copy', 'backed up'],
    ['restore copy', '1 account\n'],
    ['reset-password', 'owner@example.com is '],
  ]) {
    const chore = launch(line.split(' '), env);
    expect([await chore.exited, chore.output()]).toEqual([0, expect.stringContaining(words)]);
  }
  expect(await statusOf(shopUrl)).toBe(200);
  expect(await shop.stop()).toBe(0);
});

test("the SDK's README type-checks and runs outside the workspace", async () => {
  const sdk = join(folder, 'node_modules/@pallu/sdk');
  expect(
    Object.keys(JSON.parse(readFileSync(join(sdk, 'package.json'), 'utf8')).dependencies),
  ).toEqual(['ky', 'socket.io-client']);
  const examples = [...readFileSync(join(sdk, 'README.md'), 'utf8').matchAll(/```ts\n(.*?)```/gs)];
  const files = examples.map(([, code], index) => {
    writeFileSync(
      join(folder, `example-${index}.ts`),
      code.replaceAll('http://localhost:4000', origins.apiUrl),
    );
    return `example-${index}.ts`;
  });
  // Types that had decayed to `any` would let this line through.
  writeFileSync(
    join(folder, 'misuse.ts'),
    "import { createClient, type ErrorCode } from '@pallu/sdk';\n// @ts-expect-error\ncreateClient({ apiUrl: '' }).products.list({ sort: 'cheapest' });\n// @ts-expect-error\nconst code: ErrorCode = 'sold_out';\n",
  );
  const compilerOptions = {
    strict: true,
    skipLibCheck: false,
    module: 'nodenext',
    target: 'es2022',
    types: ['node'],
    typeRoots: [join(ROOT, 'node_modules/@types')],
  };
  writeFileSync(
    join(folder, 'tsconfig.json'),
    JSON.stringify({ compilerOptions, files: [...files, 'misuse.ts'] }),
  );
  expect(await tool('tsc').catch(({ stdout }) => stdout)).toBe('');

  const printed = [];
  for (const file of files) printed.push(await run(process.execPath, [file.replace('.ts', '.js')]));
  expect(printed).toEqual([
    expect.stringMatching(/^Saved order \d+/),
    '5 are on the shelf, and 4 on sale\n',
    expect.stringMatching(/^Order \d+ is processing/),
    expect.stringMatching(/To pack: order \d+\nproducts.csv has \d+ bytes/),
    expect.stringMatching(/^New order \d+ for ₹900/),
  ]);

  // The order sync, run again, brings just the three orders that the other examples placed.
  const again = await run(process.execPath, ['example-0.js']);
  const newest = await (await get('orders?limit=3')).json();
  expect([...new Set(again.match(/\d+/g))].map(Number)).toEqual(
    newest.map(({ number }) => number).reverse(),
  );
  expect(await run(process.execPath, ['example-0.js'])).toBe('');
});

test("the description passes Redocly's rules, and an outside generator's client places and reads an order", async () => {
  writeFileSync(join(folder, 'openapi.json'), await (await get('openapi.json')).text());
  const rules = join(import.meta.dirname, 'redocly.yaml');
  const report = await tool('redocly', 'lint', 'openapi.json', '--config', rules, '--format=json');
  expect(JSON.parse(report).problems).toEqual([]);

  await tool('openapi-ts', '--input=./openapi.json', '--output=./generated', '--no-log-file');
  writeFileSync(
    join(folder, 'outsider.ts'),
    `import { client } from './generated/client.gen';
    import { createProduct, getOrder, placeOrder } from './generated';
    client.setConfig({ auth: ({ scheme }) => scheme && process.env.PALLU_KEY, throwOnError: true });
    const made = await createProduct({ body: { name: 'Ikat', category: 'Silk', price: 2000, stock: 1 } });
    const placed = await placeOrder({ body: { ...${JSON.stringify(orderOf([]))}, cartItems: [{ id: made.data._id, quantity: 1 }] } });
    const { data } = await getOrder({ path: { id: placed.data.order._id } });
    console.log(data.status, data.products[0].name);`,
  );
  expect(await tool('tsx', 'outsider.ts')).toBe('processing Ikat\n');
});
