import sharp from 'sharp';
import { diceOf, screenshotOf } from '../../bench/screenshots';
import { expect, expectSoundPage, test } from '../../harness';
import { link, newProduct, unique } from '../storefront/shopper';
import { button, demoAsset } from './steps';

/** As Android's share sheet posts a picture to the manifest's target. */
async function share(page, picture) {
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.evaluate(
    async (bytes) => {
      const { share_target: target } = await (await fetch('/manifest.webmanifest')).json();
      const { params, ...attributes } = target;
      const carried = new DataTransfer();
      carried.items.add(new File([Uint8Array.from(bytes)], 'shot.jpg', { type: 'image/jpeg' }));
      const form = Object.assign(document.createElement('form'), attributes);
      const input = { type: 'file', name: params.files[0].name };
      form.append(Object.assign(document.createElement('input'), input, { files: carried.files }));
      document.body.appendChild(form).submit();
    },
    [...picture],
  );
}

test(
  'a screenshot is booked, and the next one who asks is told that it has gone and shown others',
  { tag: '@phone' },
  async ({ page, adminPage, owner }) => {
    // Mirrored, so that it is not the demo's own.
    const photo = await sharp(demoAsset('products/crimson-patola-silk-saree-drape.webp'))
      .flop()
      .toBuffer();
    const { secure_url: image } = await owner.uploads.picture(new Blob([photo]));
    const { _id, name } = await newProduct(owner, { name: `Asked For ${unique()}`, image });
    const other = await newProduct(owner, { colours: ['red'] });
    const buffer = await screenshotOf(photo, 'chat', false, diceOf(1_234_567));
    const best = adminPage
      .getByRole('list', { name: 'Closest pieces' })
      .getByRole('listitem')
      .first();

    await adminPage.goto('/admin/sell');
    await expect(button(adminPage, 'Find by screenshot')).toBeVisible();
    await expectSoundPage(adminPage);
    await adminPage
      .locator('input[type=file]')
      .setInputFiles({ name: 'shot.jpg', mimeType: 'image/jpeg', buffer });
    await expect(best).toContainText(name);
    await expect(best).toContainText('1 left');
    await expectSoundPage(adminPage);
    await button(best, 'Book').click();
    await expect(adminPage).toHaveURL(/\/admin\/orders\//);

    await share(adminPage, buffer);
    await expect(best).toContainText(name);
    await expect(best).toContainText('Booked in order');
    expect(await adminPage.evaluate(() => caches.has('shared'))).toBe(false);
    await expect(link(best, 'Reply: booked')).toHaveAttribute('href', /colour/);
    await expectSoundPage(adminPage);
    const reply = new URL(await link(best, 'Reply: booked').getAttribute('href'));
    const [said, url] = reply.searchParams.get('text').split(': ');
    expect(said).toBe(`Sorry, ${name} is booked. You may like these`);
    await page.goto(url);
    await expect(link(page, other.name)).toBeVisible();
    await expect(link(page, name)).toBeHidden();

    await button(best, 'More like this').click();
    await expect(link(adminPage.getByRole('dialog'), other.name)).toBeVisible();
    await expectSoundPage(adminPage);
    await link(adminPage.getByRole('dialog'), other.name).click();
    await expect(adminPage).toHaveURL(new RegExp(`/admin/sell/${other._id}`));
    await adminPage.close();
    for (const id of [_id, other._id]) await owner.products.delete(id);
  },
);
