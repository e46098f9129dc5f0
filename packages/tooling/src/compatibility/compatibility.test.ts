import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { ROOT, scratchFolder } from '../testing.js';
import { apiBreaks } from './api-breaks.js';
import { exportedNames } from './sdk-names.js';

const DESCRIPTION = JSON.parse(readFileSync(join(ROOT, 'apps/api/openapi.json'), 'utf8'));

function breaksAfter(edit) {
  const edited = structuredClone(DESCRIPTION);
  edit(edited.components.schemas, edited.paths);
  return apiBreaks(DESCRIPTION, edited).join('\n');
}

it.each([
  ['DELETE /api/users/cart: was removed', (_, paths) => delete paths['/api/users/cart'].delete],
  ['now needs user access', (_, paths) => (paths['/api/shop'].get['x-access'] = 'user')],
  ['no longer named getShop', (_, paths) => (paths['/api/shop'].get.operationId = 'readShop')],
  ['no longer answers 200', (_, paths) => delete paths['/api/shop'].get.responses[200]],
  ['parameters.page was removed', (_, paths) => paths['/api/products'].get.parameters.shift()],
  [
    'parameters newly requires page',
    (_, paths) => (paths['/api/products'].get.parameters[0].required = true),
  ],
  [
    'POST /api/orders/seen: body newly requires',
    (_, paths) =>
      (paths['/api/orders/seen'].post.requestBody = paths['/api/contact'].post.requestBody),
  ],
  ['The schema Banner was removed', (schemas) => delete schemas.Banner],
  ['body newly requires coupon', ({ OrderRequest }) => OrderRequest.required.push('coupon')],
  ['body.coupon was removed', ({ OrderRequest }) => delete OrderRequest.properties.coupon],
  [
    'address.city has a narrower maxLength',
    ({ AddressInput }) => AddressInput.properties.city.maxLength--,
  ],
  [
    'address.line2 has a narrower minLength',
    ({ AddressInput }) => (AddressInput.properties.line2.minLength = 1),
  ],
  [
    'address.city has a narrower pattern',
    ({ AddressInput }) => (AddressInput.properties.city.pattern = '^M'),
  ],
  [
    'city now takes only listed values',
    ({ AddressInput }) => (AddressInput.properties.city.enum = ['Pune']),
  ],
  [
    'quantity can no longer be number',
    ({ CartItem }) => (CartItem.properties.quantity.type = 'integer'),
  ],
  ['now refuses unknown fields', ({ CartItem }) => (CartItem.additionalProperties = false)],
  ['active has another default', ({ NewCoupon }) => (NewCoupon.properties.active.default = false)],
  ['answer 200[].courier was removed', ({ Order }) => delete Order.properties.courier],
  ['may now leave out subtotal', ({ Order }) => Order.required.shift()],
  ['total may now be null', ({ Order }) => (Order.properties.total.type = ['number', 'null'])],
  ['status has lost the value "pending"', ({ Order }) => Order.properties.status.enum.shift()],
])('a break is found: %s', (words, edit) => {
  expect(breaksAfter(edit)).toContain(words);
});

it('lets the API grow', () => {
  const breaks = breaksAfter(({ AddressInput, Order, OrderRequest }, paths) => {
    paths['/api/new'] = paths['/api/shop'];
    paths['/api/settings'].get['x-access'] = 'public';
    AddressInput.properties.city.maxLength++;
    Order.properties.status.enum.push('new');
    Order.properties.more = { type: 'number' };
    Order.required.push('more');
    OrderRequest.properties.more = { type: 'string' };
    OrderRequest.required.pop();
  });
  expect(breaks).toBe('');
});

it("lists a package's exports and their public members", () => {
  const folder = scratchFolder(onTestFinished, {
    'package.json': JSON.stringify({ exports: { '.': { '@pallu/source': './index.ts' } } }),
    'orders.ts': 'export class Orders { list(): void {} protected http = 1; #secret = 2; }',
    'index.ts': `import { Orders } from './orders';
      class Client { orders = new Orders(); }
      export type { Client };
      export function create(): Client { return new Client(); }`,
  });
  expect(exportedNames(folder)).toEqual([
    '. Client',
    '. Client.orders',
    '. Client.orders.list',
    '. create',
  ]);
});
