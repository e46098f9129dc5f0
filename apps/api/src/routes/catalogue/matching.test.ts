import { readdir, rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { MINUTE } from '@pallu/rules';
import { startCloudinary } from '@pallu/sandbox';
import sharp from 'sharp';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ok, startTestShop, useShop } from '../../testing';

const shop = useShop();
const ASSETS = new URL('../../../../cli/demo-assets/products/', import.meta.url);
const DRAPES = (await readdir(ASSETS)).filter((name) => name.endsWith('-drape.webp'));

const drape = (index) => sharp(new URL(DRAPES[index], ASSETS).pathname).resize(400);
const plain = (width, height, background) =>
  sharp({ create: { width, height, channels: 3, background } });
const match = (file, to = shop) => to.owner.upload('/api/products/match', 'shot.jpg', file);
const namesFor = async (file, to) => (await ok(match(file, to))).map(({ name }) => name);
const progress = (to = shop) => ok(to.owner.get('/api/products/match/progress'));

async function host(picture, to = shop) {
  const content = await picture.webp({ effort: 0 }).toBuffer();
  return (await ok(to.owner.upload('/api/uploads', 'photo', content))).secure_url;
}

function list(name, fields, to = shop) {
  const product = { name, category: 'Silk', price: 900, stock: 1, ...fields };
  return ok(to.owner.post('/api/products', product));
}

async function ownShop(options) {
  const own = await startTestShop(options);
  onTestFinished(() => own.close());
  return own;
}

/** Tilted, brightened and cut, on a dark screen. */
async function screenshotOf(picture) {
  const tilted = await sharp(await picture.png().toBuffer())
    .rotate(5)
    .linear(1.15, 0)
    .toBuffer();
  const input = await sharp(tilted)
    .extract({ left: 60, top: 60, width: 320, height: 420 })
    .toBuffer();
  return plain(540, 1170, '#0b141a')
    .composite([{ input, left: 40, top: 500 }])
    .jpeg({ quality: 65 })
    .toBuffer();
}

test('a screenshot finds its piece by any of its pictures, sold or not, until it is deleted', async () => {
  const pieces = [];
  for (const index of [0, 1, 2, 3, 4])
    pieces.push(await list(`Piece ${index}`, { image: await host(drape(index)), stock: index }));
  await list('Two pictures', { image: await host(drape(5)), extraImages: [await host(drape(6))] });
  expect(await progress()).toEqual({ pictures: 7, waiting: 7 });

  const sold = await screenshotOf(drape(0));
  const found = await ok(match(sold));
  expect(found[0]).toMatchObject({ name: 'Piece 0', stock: 0 });
  expect(found.length).toBeLessThanOrEqual(3);
  expect(await progress()).toEqual({ pictures: 7, waiting: 0 });
  expect((await namesFor(await screenshotOf(drape(6))))[0]).toBe('Two pictures');

  await ok(shop.owner.put(`/api/products/${pieces[1]._id}`, { image: await host(drape(7)) }));
  expect((await namesFor(await screenshotOf(drape(7))))[0]).toBe('Piece 1');
  await ok(shop.owner.delete(`/api/products/${pieces[0]._id}`));
  expect(await namesFor(sold)).not.toContain('Piece 0');
});

test('the same design in another colour comes after the one that is shown', async () => {
  const dyed = (hue) => drape(8).modulate({ hue });
  for (const hue of [0, 120, 240]) await list(`Hue ${hue}`, { image: await host(dyed(hue)) });
  expect((await namesFor(await screenshotOf(dyed(120))))[0]).toBe('Hue 120');
});

test('a file that is no picture is refused, and an odd or empty picture finds nothing', async () => {
  const whole = await screenshotOf(drape(1));
  for (const file of [Buffer.from('hello'), Buffer.alloc(0), whole.subarray(0, 2000)])
    expect((await match(file)).status).toBe(400);
  for (const picture of [
    plain(1, 1, 'red'),
    plain(9000, 2, 'red'),
    plain(300, 300, 'grey').toColourspace('b-w').ensureAlpha(0.5),
  ])
    expect(await namesFor(await picture.png().toBuffer())).toEqual([]);
  expect((await shop.guest.upload('/api/products/match', 'shot.jpg', whole)).status).toBe(401);
});

test('pictures are read ahead while the shop is quiet, past a lost one, and forgotten with their product', async () => {
  const ahead = await ownShop({ env: { PICTURES_AHEAD: 'on' } });
  const media = join(ahead.config.dataDir, 'media');
  const { _id } = await list('Kept', { image: await host(drape(0), ahead) }, ahead);
  const lost = await host(drape(1), ahead);
  await ahead.runJobs();
  await rm(join(media, basename(lost)));
  await list('Lost', { image: lost }, ahead);
  await list('Linked', { image: 'https://pictures.example/red.jpg' }, ahead);

  const markedWhenAsked = [];
  const { marks, media: folder } = ahead.api.shop;
  const marking = vi.spyOn(marks, 'mark');
  vi.spyOn(folder.versions, 'isBusy', 'get').mockImplementation(
    () => markedWhenAsked.push(marking.mock.calls.length) === 1,
  );
  await ahead.wait(MINUTE);
  expect(markedWhenAsked.slice(0, 2)).toEqual([0, 0]);
  expect(await progress(ahead)).toEqual({ pictures: 2, waiting: 0 });
  expect(await readdir(join(media, 'marks'))).toHaveLength(1);

  await ok(ahead.owner.delete(`/api/products/${_id}`));
  await ahead.wait(MINUTE);
  expect(await readdir(join(media, 'marks'))).toEqual([]);
});

test('a picture that Cloudinary holds is found too', async () => {
  const cloudinary = await startCloudinary({ now: shop.clock.now });
  onTestFinished(() => cloudinary.close());
  const fetchPolicy = { allows: (ip) => ip === '127.0.0.1' };
  const own = await ownShop({ env: cloudinary.env, overrides: { fetchPolicy } });
  await list('Far away', { image: await host(drape(2), own) }, own);
  expect(await namesFor(await screenshotOf(drape(2)), own)).toEqual(['Far away']);
});
