import { expect, test } from 'vitest';
import { loadConfig } from './config';

test('with nothing set, the three parts are on localhost', () => {
  expect(loadConfig({ DATABASE_URL: '' })).toMatchObject({
    host: 'localhost',
    shopUrl: 'http://localhost:3000',
    adminUrl: 'http://localhost:3001',
    apiUrl: 'http://localhost:4000',
    databaseUrl: undefined,
    razorpay: undefined,
    rateLimits: true,
  });
});

test.each([
  [{ API_PORT: 'http' }, 'API_PORT must be a port number'],
  [{ SHOP_URL: 'shop.example.com' }, 'SHOP_URL must be an address like'],
  [{ API_URL: 'http://localhost:4000/api' }, 'API_URL must be an origin'],
  [{ DATABASE_URL: 'mysql://localhost/shop' }, 'DATABASE_URL must be'],
  [{ OWNER_EMAIL: 'owner@example.com' }, 'OWNER_PASSWORD must be set too'],
  [
    { RAZORPAY_KEY_ID: 'id', RAZORPAY_KEY_SECRET: 'secret' },
    'RAZORPAY_WEBHOOK_SECRET must be set too',
  ],
  [{ ADMIN_PORT: '3000' }, 'three different origins'],
  [{ TRUST_PROXY: 'yes' }, 'TRUST_PROXY must be'],
  [
    { SHOP_URL: 'https://a.co.in', ADMIN_URL: 'https://admin.a.co.in', API_URL: 'https://b.co.in' },
    'must share one scheme and one domain',
  ],
])('%j is refused by name', (env, message) => {
  expect(() => loadConfig(env)).toThrow(message);
});
