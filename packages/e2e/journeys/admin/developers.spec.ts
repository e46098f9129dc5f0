import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { createAdminClient, verifyWebhook } from '@pallu/sdk/admin';
import { orderOf } from '../../faults/orders';
import { expect, expectSoundPage, test as base } from '../../harness';
import { answer, button, card, field } from './steps';

const calls = [];

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it
  async hookOrigin({}, use) {
    const server = createServer(async (request, response) => {
      if (request.method === 'GET') return response.end('Another website');
      calls.push({ headers: request.headers, body: await text(request) });
      response.writeHead(calls.length === 1 ? 410 : 204).end();
    }).listen(0, '127.0.0.1');
    await once(server, 'listening');
    await use(`http://127.0.0.1:${server.address().port}`);
    calls.length = 0;
    server.close();
  },
  ownShop: ({ hookOrigin }, use) => use({ data: 'empty', env: { WEBHOOK_ORIGINS: hookOrigin } }),
});

test(
  'the owner gives a program a key and a webhook, takes the key back, and lets another website check out',
  { tag: '@phone' },
  async ({ adminPage: page, shop, hookOrigin, allowConsoleError }) => {
    await page.goto('/admin/developers');
    await button(page, 'New key').click();
    await field(page, 'Name').fill('Stock sync');
    await button(page, 'Products and stock').click();
    await expectSoundPage(page);
    await button(page, 'Make the key').click();
    const apiKey = await field(page, 'Secret').inputValue();
    await answer(page, 'Done');

    await button(page, 'New webhook').click();
    await field(page, 'Link').fill(`${hookOrigin}/hook`);
    await button(page, 'Products').click();
    await button(page, 'Add').click();
    const secret = await field(page, 'Secret').inputValue();
    await answer(page, 'Done');

    const program = createAdminClient({ apiUrl: shop.apiUrl, apiKey });
    await program.products.create({ name: 'Red Ikat', category: 'Silk', price: 2000, stock: 1 });
    await expect(async () => {
      await page.reload();
      await expect(card(page, 'Webhooks')).toContainText('Stopped', { timeout: 2000 });
    }).toPass();
    await expect(card(page, 'API keys')).toContainText('Last used');
    await expectSoundPage(page);
    await button(page, 'Start again').click();
    await button(page, 'History').click();
    await expect(page.getByRole('dialog')).toContainText('The site answered 204.');
    await expectSoundPage(page);
    expect((await verifyWebhook({ secret, ...calls[1] })).type).toBe('product.created');
    await page.keyboard.press('Escape');

    await button(page, 'Remove Stock sync').click();
    await answer(page, 'Remove');
    await expect(card(page, 'API keys')).toContainText('Nothing yet');
    await expect(program.events.list()).rejects.toMatchObject({ status: 401 });

    const { _id } = (await createAdminClient({ apiUrl: shop.apiUrl }).products.list()).items[0];
    const elsewhere = await page.context().newPage();
    await elsewhere.goto(`${hookOrigin}/page`);
    const fromElsewhere = (path, body) =>
      elsewhere.evaluate(
        async ([url, body]) => {
          const write = { method: 'POST', body, headers: { 'content-type': 'application/json' } };
          return (await fetch(url, body ? write : {})).status;
        },
        [`${shop.apiUrl}/api/${path}`, JSON.stringify(body)],
      );
    const checkOut = () => fromElsewhere('checkout/orders', orderOf([_id]));
    allowConsoleError(/403/);
    expect([await fromElsewhere('products'), await checkOut()]).toEqual([200, 403]);
    await field(page, 'Links, one on each line').fill(`${hookOrigin}/page`);
    await button(page, 'Save').click();
    await expect(page.getByText('Settings saved')).toBeVisible();
    expect(await checkOut()).toBe(201);
  },
);
