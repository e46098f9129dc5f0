import { freeOrigins, scratchFolder } from '@pallu/tooling/testing';
import { afterAll, expect, it } from 'vitest';
import { startAdmin } from './admin';

const { env, shopUrl, adminUrl } = await freeOrigins();
const config = { apiUrl: 'https://api.example.com', shopUrl, adminUrl };
const admin = await startAdmin({
  ...config,
  host: 'localhost',
  port: Number(env.ADMIN_PORT),
  distDir: scratchFolder(afterAll, {
    'index.html': '<html><head></head><body>Back office</body></html>',
    'assets/app-1a2b.js': 'start();',
    '.vite/manifest.json': '{}',
  }),
});
afterAll(() => admin.close());

it.each(['/', '/admin/edit/12', '/admin/orders?q=a@example.com', '/setup?token=a.b'])(
  'serves the page, with its settings, at %s',
  async (path) => {
    const response = await fetch(adminUrl + path);
    expect(response.status).toBe(200);
    expect(response.headers.get('cache-control')).toBe('no-cache');
    expect(await response.text()).toContain(`id="pallu-config">${JSON.stringify(config)}</script>`);
  },
);

it('serves the settings as a file too', async () => {
  expect(await (await fetch(`${adminUrl}/config.json`)).json()).toEqual(config);
});

it('lets assets be kept for good', async () => {
  const response = await fetch(`${adminUrl}/assets/app-1a2b.js`);
  expect(response.headers.get('cache-control')).toContain('immutable');
  expect(await response.text()).toBe('start();');
});

it.each(['/assets/gone-3c4d.js', '/.vite/manifest.json'])('has no %s', async (path) => {
  const response = await fetch(adminUrl + path);
  expect(response.status).toBe(404);
  expect(response.headers.get('cache-control')).toBe('no-cache');
});

it('allows only its own scripts, and calls only to the API', async () => {
  const policy = (await fetch(adminUrl)).headers.get('content-security-policy').split('; ');
  expect(policy).toContain("default-src 'self'");
  expect(policy).toContain("connect-src 'self' https://api.example.com wss://api.example.com");
  expect(policy).toContain("frame-ancestors 'none'");
  expect(policy).toContain("script-src 'self' 'wasm-unsafe-eval'");
});
