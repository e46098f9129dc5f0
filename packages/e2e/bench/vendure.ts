import { execFileSync, fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { PICTURE_WIDTHS } from '@pallu/rules';
import { freePorts } from '@pallu/tooling/testing';
import { CATEGORIES, PAGE_SIZE, pick, STOCK, toCsv, type Catalogue } from './catalogue';
import {
  check,
  checkFound,
  checkPieces,
  connectTo,
  type Call,
  type Shop,
  type ShowPicture,
} from './load';

export const VENDURE_VERSION = '3.8.2';
const PACKAGES = [`@vendure/core@${VENDURE_VERSION}`, '@vendure/asset-server-plugin@3.7.3', 'pg'];

const CARDS =
  'totalItems items { slug productName description inStock priceWithTax { ... on PriceRange { min } } }';
const ORDER = '... on Order { state totalWithTax } ... on ErrorResult { errorCode message }';

function workOf(call: Call, { pieces, listings, searches }: Catalogue): Shop {
  async function ask(query: string, token?: string): ReturnType<Call> {
    const answer = await call(
      '/shop-api',
      { query },
      token ? { authorization: `Bearer ${token}` } : {},
    );
    check(!answer.body.includes('"error'), answer.body);
    return answer;
  }
  const search = async (input: string): Promise<Buffer> =>
    (
      await ask(
        `{ search(input: { groupByProduct: true, take: ${PAGE_SIZE}, ${input} }) { ${CARDS} } }`,
      )
    ).body;

  return {
    async listing(turn) {
      const { category, descending, skip, pieces: expected } = pick(listings, turn);
      checkPieces(
        await search(
          `collectionSlug: "${category.toLowerCase()}", skip: ${skip}, sort: { price: ${descending ? 'DESC' : 'ASC'} }`,
        ),
        expected,
      );
    },
    async product(turn) {
      const piece = pick(pieces, turn);
      checkPieces(
        (
          await ask(
            `{ product(slug: "${piece.slug}") { slug name description variants { id priceWithTax stockLevel } } }`,
          )
        ).body,
        [piece],
      );
    },
    // Its search allows no typos, so it gets the right spelling.
    async search(turn) {
      const wanted = pick(searches, turn);
      checkFound(await search(`term: "${wanted.words.join(' ')}"`), wanted);
    },
    async order(turn) {
      const [first = 0, second = 0] = [turn * 2, turn * 2 + 1].map(
        (index) => index % pieces.length,
      );
      const add = (index: number): string =>
        `mutation { addItemToOrder(productVariantId: ${index + 1}, quantity: 1) { ${ORDER} } }`;
      const token = String((await ask(add(first))).headers()['vendure-auth-token']);
      const change = (mutation: string): ReturnType<Call> =>
        ask(`mutation { ${mutation} { ${ORDER} } }`, token);
      await ask(add(second), token);
      await change(
        `setCustomerForOrder(input: { emailAddress: "${crypto.randomUUID()}@example.com", firstName: "Test", lastName: "Buyer" })`,
      );
      await change(
        'setOrderShippingAddress(input: { streetLine1: "1 Test Road", city: "Mysuru", postalCode: "570001", countryCode: "IN" })',
      );
      await ask('{ eligibleShippingMethods { id priceWithTax } }', token);
      await change('setOrderShippingMethod(shippingMethodId: [1])');
      await change('transitionOrderToState(state: "ArrangingPayment")');
      const { body } = await change('addPaymentToOrder(input: { method: "cod", metadata: {} })');
      const total = (pick(pieces, first).price + pick(pieces, second).price) * 100;
      check(body.includes(`"state":"PaymentAuthorized","totalWithTax":${total}}`), body);
    },
  };
}

async function picturesOf(origin: string): Promise<ShowPicture> {
  const call = connectTo(origin);
  const login = await call('/admin-api', {
    query:
      'mutation { login(username: "bench", password: "a password for the benchmark") { __typename } }',
  });
  const authorization = `Bearer ${String(login.headers()['vendure-auth-token'])}`;
  const query =
    'mutation ($file: Upload!) { createAssets(input: [{ file: $file }]) { ... on Asset { source } } }';
  return async (photo) => {
    const body = new FormData();
    body.set('operations', JSON.stringify({ query, variables: { file: null } }));
    body.set('map', '{ "0": ["variables.file"] }');
    body.set('0', new File([photo], `${crypto.randomUUID()}.jpg`, { type: 'image/jpeg' }));
    const headers = { authorization, 'apollo-require-preflight': 'true' };
    const answer = await (
      await fetch(`${origin}/admin-api`, { method: 'POST', body, headers })
    ).text();
    const [path] = /\/assets\/[^"]+/.exec(answer) ?? [];
    check(path !== undefined, Buffer.from(answer));
    for (const width of PICTURE_WIDTHS)
      await call(`${path ?? ''}?w=${width}&mode=resize&format=webp`);
  };
}

/** Installs Vendure in `folder` unless it is there, fills an empty database, and starts its server and worker. */
export async function startVendure(
  folder: string,
  databaseUrl: string,
  catalogue: Catalogue,
): Promise<Shop & { pids: (number | undefined)[]; showPicture: ShowPicture; stop(): void }> {
  await mkdir(folder, { recursive: true });
  if (!existsSync(join(folder, 'node_modules/@vendure/asset-server-plugin'))) {
    await writeFile(join(folder, 'package.json'), '{ "private": true }');
    execFileSync('npm', ['install', '--no-audit', '--no-fund', ...PACKAGES], {
      cwd: folder,
      stdio: 'inherit',
    });
  }
  const rows = catalogue.pieces.map(({ name, slug, description, category, price }) => ({
    ...{
      name,
      slug,
      description,
      assets: '',
      facets: `category:${category}`,
      optionGroups: '',
      optionValues: '',
      sku: slug,
      price,
    },
    ...{
      taxCategory: 'Standard',
      stockOnHand: STOCK,
      trackInventory: 'true',
      variantAssets: '',
      variantFacets: '',
    },
  }));
  await writeFile(join(folder, 'products.csv'), toCsv(rows));
  await writeFile(join(folder, 'categories.json'), JSON.stringify(CATEGORIES));

  const port = String((await freePorts(1))[0]);
  async function start(role: string): Promise<ChildProcess> {
    const child = fork(new URL('vendure-process.mjs', import.meta.url), [role, databaseUrl, port], {
      cwd: folder,
      execArgv: [],
      env: { NODE_ENV: 'production', VENDURE_DISABLE_TELEMETRY: 'true' },
    });
    process.once('exit', () => child.kill('SIGKILL'));
    await Promise.race([once(child, 'message'), once(child, 'exit')]);
    if (child.exitCode !== null) throw new Error(`Vendure's ${role} failed; its output is above.`);
    return child;
  }
  (await start('populate')).kill('SIGKILL');
  const running = [await start('server'), await start('worker')];
  return {
    ...workOf(connectTo(`http://127.0.0.1:${port}`), catalogue),
    showPicture: await picturesOf(`http://127.0.0.1:${port}`),
    pids: running.map(({ pid }) => pid),
    stop: () => running.forEach((child) => child.kill('SIGKILL')),
  };
}
