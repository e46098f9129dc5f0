import sharp from 'sharp';
import { expect, expectSoundPage, test } from '../../harness';
import { answer, button, card, field, openFromMenu, readWhatsAppLink } from '../admin/steps';
import { cards } from '../storefront/shopper';
import { COLOUR_NAMES, photoRoll } from './photo-roll';

test.use({ ownShop: { data: 'empty' } });

const PHOTOS = 'Photos of the pieces';
const category = (page) => page.getByRole('combobox', { name: 'Category' });
const priceOf = (piece) => 1000 + piece * 50;

test(
  'sixty sarees are listed with one field each and under twenty other taps, through a lost connection and a reload',
  { tag: '@phone' },
  async ({ adminPage: admin, page, owner, allowConsoleError }) => {
    allowConsoleError(/ERR_(INTERNET_DISCONNECTED|CONNECTION_RESET)/);
    const shots = Array.from({ length: 60 }, (_, piece) => [2, 1, 3, 1][piece % 4]);
    const roll = await photoRoll(shots);

    // The page counts its own taps. What happens in the phone's own dialogs is added where it occurs.
    let taps = 0;
    await admin.exposeFunction('tapped', () => taps++);
    await admin.addInitScript("addEventListener('pointerdown', () => tapped(), true)");
    let uploads = 0;
    const dropsAfterTwenty = (route) =>
      route.request().method() === 'PUT' && ++uploads > 20
        ? route.abort('connectionreset')
        : route.fallback();
    await admin.route('**/photos/*', dropsAfterTwenty);

    await admin.goto('/admin/today');
    await openFromMenu(admin, 'Stock', 'Lots from photos');
    await button(admin, 'New lot').click();
    const [picker] = await Promise.all([
      admin.waitForEvent('filechooser'),
      field(admin, PHOTOS).locator('..').click(),
    ]);
    await picker.setFiles(roll.toReversed());
    taps += 2; // One sweep across the photos, and Done.
    await expect(card(admin, '60 pieces')).toBeVisible();
    await expect(admin.getByText('The upload goes on by itself')).toBeVisible();
    await expect(admin.getByText(`Uploaded: 20 of ${roll.length}`)).toBeVisible();

    await category(admin).selectOption('Silk');
    taps += 2; // Opening the list, and choosing.
    await field(admin, 'Fabric').click();
    await admin.keyboard.insertText('Soft silk');

    async function typePrices(from, to) {
      await field(admin, `Price of piece ${from + 1}`).click();
      for (let piece = from; piece < to; piece++) {
        await admin.keyboard.insertText(String(priceOf(piece)));
        await admin.keyboard.press('Enter');
      }
    }
    await typePrices(0, 30);
    await admin.reload();
    await expect(field(admin, 'Price of piece 30')).toHaveValue(String(priceOf(29)));
    await admin.unroute('**/photos/*', dropsAfterTwenty);
    await typePrices(30, 60);
    await expect(admin.getByText(`Uploaded: ${roll.length} of ${roll.length}`)).toBeVisible({
      timeout: 90_000,
    });

    await button(admin, 'Publish').click();
    await answer(admin, 'Publish now');
    const share = admin.getByRole('link', { name: 'Share on WhatsApp' });
    await expect(share).toBeVisible();
    taps += 1; // Sharing it.
    console.log(`Taps besides the prices: ${taps}`);
    expect(taps).toBeGreaterThan(5);
    expect(taps).toBeLessThanOrEqual(20);

    const { items } = await owner.products.list();
    expect(new Set(items.map(({ code }) => code)).size).toBe(60);
    expect(items.toReversed()).toMatchObject(
      shots.map((count, piece) => ({
        name: `${COLOUR_NAMES[piece % 6]} Soft Silk Saree`,
        category: 'Silk',
        price: priceOf(piece),
        stock: 1,
        extraImages: { length: count - 1 },
      })),
    );

    const [link] = /http\S+/.exec(readWhatsAppLink(await share.getAttribute('href')).text);
    expect(await (await page.goto(link)).text()).toMatch(/og:image" content="[^"]+\.preview\.jpg"/);
    await expect(cards(page)).toHaveCount(60);
    await expect(cards(page).first()).toContainText('Red Soft Silk Saree');
    await expect(page.getByText('P1001')).toBeVisible();
  },
);

test('she regroups, mends a bad photo, and schedules the lot', async ({
  adminPage: page,
  owner,
  allowConsoleError,
}) => {
  allowConsoleError(/400.*\/photos\//);
  const noise = { type: 'gaussian', mean: 128, sigma: 12 };
  const large = await sharp({ create: { width: 3000, height: 1500, channels: 3, noise } })
    .withMetadata({ orientation: 6 })
    .jpeg({ quality: 95 })
    .toBuffer();
  const late = [large, Buffer.from('not a picture')].map((buffer, index) => ({
    name: `${index}.jpg`,
    mimeType: 'image/jpeg',
    buffer,
  }));
  const dialog = page.getByRole('dialog');

  await page.goto('/admin/lots');
  await expect(page.getByText('No lots yet')).toBeVisible();
  await button(page, 'New lot').click();
  await expect(page.getByText('No pieces yet')).toBeVisible();
  await field(page, PHOTOS).setInputFiles([...(await photoRoll([2, 2])), ...late]);
  await expect(page.getByText('Uploaded: 5 of 6')).toBeVisible();
  await expect(page.getByRole('alert')).toContainText('1 photo could not be used');

  await field(page, 'Group into pieces').selectOption('3 photos each');
  await button(page, 'Edit piece 2, 3 photos').click();
  await expect(dialog).toContainText('not a picture that the shop can read');
  await expectSoundPage(page);
  await button(dialog.getByRole('listitem', { name: 'Photo 3' }), 'Remove').click();
  await button(dialog.getByRole('listitem', { name: 'Photo 2' }), 'New piece from here').click();
  await button(page, 'Edit piece 1, 3 photos').click();
  await button(dialog.getByRole('listitem', { name: 'Photo 3' }), 'New piece from here').click();
  await button(page, 'Edit piece 3, 1 photo').click();
  await answer(page, 'Join piece 2');
  await button(page, 'Edit piece 3, 1 photo').click();
  await field(dialog, 'Name').fill('Speckled Stole');
  await answer(page, 'Done');

  await category(page).selectOption('Cotton');
  await button(page, 'More details').click();
  await field(page, 'Price of piece 1').fill('₹1,200');
  await field(page, 'Price of piece 3').fill('700');
  await button(page, 'Publish (2 of 3 priced)').click();
  await expect(field(page, 'Price of piece 2')).toBeFocused();
  await expectSoundPage(page);
  await field(page, 'Price of piece 2').fill('9.000');
  await expect(field(page, 'Price of piece 2')).toHaveAccessibleDescription(/leave out the point/);
  await field(page, 'Price of piece 2').fill('800');

  // The seller corrects that price on another device, and comes back to this one.
  const lotId = page.url().split('/').at(-1);
  const savedSheet = async () => (await owner.lots.open(lotId)).sheet;
  await expect.poll(async () => (await savedSheet()).pieces[1]?.price).toBe(800);
  const elsewhere = await savedSheet();
  elsewhere.pieces[1].price = 900;
  await owner.lots.save(lotId, elsewhere);
  await page.evaluate("dispatchEvent(new Event('focus'))");
  await expect(field(page, 'Price of piece 2')).toHaveValue('900');

  await button(page, 'Edit piece 2, 2 photos').click();
  await expect(button(dialog, 'Join piece 1, at ₹1,200')).toBeVisible();
  await answer(page, 'Done');
  await field(page, 'Group into pieces').selectOption('6 photos each');
  await expect(dialog).toContainText('What you typed for 2 pieces would be lost');
  await answer(page, 'Cancel');
  await button(page, 'Publish').click();
  await field(dialog, 'Open at').fill('2099-01-02T18:30');
  // The tap that publishes is also the one that brings the seller back, so the two overlap.
  elsewhere.pieces[0].price = 1300;
  await owner.lots.save(lotId, elsewhere);
  await button(dialog, 'Schedule').evaluate((schedule) => {
    dispatchEvent(new Event('focus'));
    schedule.click();
  });
  await expect(card(page, 'Share the lot')).toContainText(/Opens on 2 Jan 2099, 6:30\spm/);
  await expectSoundPage(page);
  expect((await owner.products.list()).total).toBe(0);

  await button(page, 'Open now or change the time').click();
  await answer(page, 'Publish now');
  await expect(page.getByText('The lot is in the shop.')).toBeVisible();
  expect((await owner.products.list({ sort: 'price-desc' })).items).toMatchObject([
    { name: 'Red Saree', price: 1300, extraImages: { length: 1 } },
    { name: 'Blue Saree', price: 900, extraImages: { length: 1 } },
    { name: 'Speckled Stole', image: expect.stringContaining('-1200x2400-') },
  ]);
  await page.getByRole('main').getByRole('link', { name: 'Lots' }).click();
  await expect(page.getByRole('listitem').filter({ hasText: '3 pieces' })).toContainText('On sale');
  await expectSoundPage(page);
});
