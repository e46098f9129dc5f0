import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { ROOT, scratchFolder } from '../testing.js';
import { apiNames } from './api-names.js';
import { unannouncedRemovals } from './removals.js';
import { exportedNames } from './sdk-names.js';

const DESCRIPTION = JSON.parse(readFileSync(join(ROOT, 'apps/api/openapi.json'), 'utf8'));

function goneAfter(edit, changelog = '') {
  const edited = structuredClone(DESCRIPTION);
  edit(edited.components.schemas, edited.paths);
  return unannouncedRemovals(apiNames(DESCRIPTION), apiNames(edited), changelog);
}

it.each([
  [
    'DELETE /api/users/cart',
    '/api/users/cart',
    (_, paths) => delete paths['/api/users/cart'].delete,
  ],
  ['GET /api/shop', '/api/*', (_, paths) => (paths['/api/shop'].get['x-internal'] = true)],
  [
    'GET /api/products takes page',
    'page',
    (_, paths) => paths['/api/products'].get.parameters.shift(),
  ],
  [
    'POST /api/checkout/orders takes coupon',
    'coupon',
    ({ OrderRequest }) => delete OrderRequest.properties.coupon,
  ],
  ['GET /api/orders gives address city', 'city', ({ Address }) => delete Address.properties.city],
  [
    'GET /api/orders gives status returned',
    'returned',
    ({ Order }) => Order.properties.status.enum.pop(),
  ],
])('misses "%s" until the changelog names %s', (removal, name, edit) => {
  expect(goneAfter(edit, `Not in backticks: ${name}`)).toContain(removal);
  expect(goneAfter(edit, `Gone: \`${name}\``)).toEqual([]);
});

it('lets the API grow, and its internal operations go', () => {
  const gone = goneAfter(({ Order }, paths) => {
    paths['/api/new'] = paths['/api/shop'];
    Order.properties.more = { type: 'number' };
    delete paths['/api/look/draft'];
  });
  expect(gone).toEqual([]);
});

it("lists a package's exports and their public members", () => {
  const folder = scratchFolder(onTestFinished, {
    'package.json': JSON.stringify({ exports: { '.': { '@pallu/source': './index.ts' } } }),
    'orders.ts':
      "export class Orders { list(): void {} own() { return `'/api/own'`; } protected http = 1; #secret = 2; }",
    'index.ts': `import { Orders } from './orders';
      class Client { orders = new Orders(); }
      export type { Client };
      export function create(): Client { return new Client(); }`,
  });
  expect(exportedNames(folder, ['/api/own'])).toEqual([
    '. Client',
    '. Client.orders',
    '. Client.orders.list',
    '. create',
  ]);
});
