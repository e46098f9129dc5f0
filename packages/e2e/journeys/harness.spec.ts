import { expect, expectSoundPage, test } from '../harness';

const documentWith = (body) => `<!doctype html>
  <html lang="en">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>Test</title>
    ${body}
  </html>`;

test.describe('the harness', { tag: '@phone' }, () => {
  test('notices an unsound page, a console error and a call to another site', async ({
    page,
    pageProblems,
  }) => {
    await page.setContent(documentWith('<p style="width: 361px; margin: 0">Wide</p>'));
    await expect(expectSoundPage(page)).rejects.toThrow('scrolls sideways');

    await page.setContent(
      documentWith('<img width="200" src="https://pictures.example/saree.jpg">'),
    );
    await expect(expectSoundPage(page)).rejects.toThrow('image-alt');
    expect(pageProblems.seen).toEqual([]);

    await page.evaluate(async () => {
      console.error('Oops');
      await fetch('https://tracker.example/', { mode: 'no-cors' }).catch(() => undefined);
    });
    expect(pageProblems.seen.splice(0)).toEqual([
      expect.stringContaining('Oops'),
      'Request to another site: https://tracker.example/',
    ]);
  });

  test('has a stocked shop whose pictures load, and its owner', async ({
    shop,
    owner,
    request,
  }) => {
    expect(await owner.auth.me()).toMatchObject({ user: { role: 'superadmin' } });
    const product = await owner.products.get('crimson-kanjivaram-with-peacock-border');
    expect(product.image).toContain(shop.apiUrl);
    await expect(await request.get(product.image)).toBeOK();
  });
});

test(
  "the demo's pay page can be failed, left and paid",
  { tag: '@phone' },
  async ({ page, shop }) => {
    const { url, env } = shop.gateway;
    const authorization = `Basic ${btoa(`${env.RAZORPAY_KEY_ID}:${env.RAZORPAY_KEY_SECRET}`)}`;
    const created = await page.request.post(`${url}/v1/payment_links`, {
      headers: { authorization },
      data: { amount: 149900, callback_url: shop.inbox.url, callback_method: 'get' },
    });
    const { short_url } = await created.json();

    await page.goto(shop.inbox.url);
    await expectSoundPage(page);
    await page.goto(short_url);
    await page.getByRole('button', { name: 'Fail this payment' }).click();
    await expect(page.getByRole('alert')).toContainText('The payment failed');
    await expectSoundPage(page);
    await page.getByRole('button', { name: 'Walk away' }).click();
    await expect(page).toHaveURL(shop.inbox.url);

    await page.goto(short_url);
    await page.getByRole('button', { name: 'Pay successfully' }).click();
    await expect(page).toHaveURL(/razorpay_payment_link_status=paid/);
  },
);
