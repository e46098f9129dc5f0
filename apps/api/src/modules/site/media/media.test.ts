import { readdir, readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { feedPicture, pictureSources, previewPicture } from '@pallu/rules';
import { startCloudinary } from '@pallu/sandbox';
import sharp from 'sharp';
import { describe, expect, onTestFinished, test } from 'vitest';
import { ok, startTestShop, useShop } from '../../../testing';

const shop = useShop();
const FOLDER = process.env.REAL_FILES_DIR;

const plain = (width, height, background) =>
  sharp({ create: { width, height, channels: 3, background } });
const upload = (content, to = shop) => to.owner.upload('/api/uploads', 'photo', content);
const download = async (url) => (await shop.guest.get(url)).bytes;
const stored = async (content) => download((await ok(upload(content))).secure_url);

/** Averages over a grid of cells, as red, green, blue for each in turn. */
async function averages(picture, columns = 1, rows = 1) {
  const { data, info } = await sharp(picture)
    .removeAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  const sums = Array(columns * rows * 3).fill(0);
  for (let at = 0; at < data.length; at++) {
    const pixel = Math.floor(at / 3);
    const cell =
      Math.floor((Math.floor(pixel / info.width) * rows) / info.height) * columns +
      Math.floor(((pixel % info.width) * columns) / info.width);
    sums[cell * 3 + (at % 3)] += data[at];
  }
  return sums.map((total) => (total * sums.length) / data.length);
}

function expectNear(actual, expected, tolerance) {
  expect(
    Math.max(...actual.map((value, index) => Math.abs(value - expected[index]))),
    String(actual.map(Math.round)),
  ).toBeLessThan(tolerance);
}

test('a phone’s sideways photo is upright in every size and preview, and its location is gone', async () => {
  // Stored on its side with the left half red, which a viewer turns to the top.
  const photo = await plain(1350, 900, '#00f')
    .composite([{ input: await plain(675, 900, '#f00').png().toBuffer(), left: 0, top: 0 }])
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '12/1 58/1 0/1' } })
    .jpeg()
    .toBuffer();
  expect(await sharp(photo).metadata()).toMatchObject({ orientation: 6, exif: expect.anything() });

  const url = (await ok(upload(photo))).secure_url;
  const { srcSet, width, height } = pictureSources(url);
  expect([width, height]).toEqual([900, 1350]);
  for (const version of [
    ...srcSet.split(', ').map((entry) => entry.split(' ')[0]),
    previewPicture(url),
    feedPicture(url),
  ]) {
    const picture = await download(version);
    expectNear(await averages(picture, 1, 2), [255, 0, 0, 0, 0, 255], 12);
    const { exif, xmp, orientation } = await sharp(picture).metadata();
    expect([exif, xmp, orientation]).toEqual([undefined, undefined, undefined]);
  }
  expect(await sharp(await download(previewPicture(url))).metadata()).toMatchObject({
    format: 'jpeg',
    width: 1200,
    height: 630,
  });
});

test('sizes are made ahead, and one that nobody waits for any more is not made', async () => {
  const ahead = await startTestShop({ env: { PICTURES_AHEAD: 'on' } });
  onTestFinished(() => ahead.close());
  const url = (await ok(upload(await plain(900, 1200, 'teal').png().toBuffer(), ahead))).secure_url;
  await ahead.runJobs();
  const { versions } = ahead.api.shop.media;
  const feed = basename(feedPicture(url));
  expect(await versions.read(feed, () => false)).toBeUndefined();
  const made = await readdir(join(ahead.config.dataDir, 'media/versions'));
  expect(made.map((name) => name.split('.')[1]).sort()).toEqual([
    'preview',
    'w200',
    'w400',
    'w600',
    'w800',
  ]);
  const [, content] = await Promise.all([versions.read(feed, () => false), versions.read(feed)]);
  expect((await sharp(content).metadata()).format).toBe('jpeg');
});

test('a WebP is kept as it is only if it holds nothing but its picture', async () => {
  const webp = await plain(600, 400, 'teal').webp().toBuffer();
  expect(await stored(webp)).toEqual(webp);
  const padded = (length, ...sizesAt) => {
    const file = Buffer.concat([webp, Buffer.alloc(length)]);
    for (const at of sizesAt) file.writeUInt32LE(file.readUInt32LE(at) + length, at);
    return file;
  };
  // After the file, as further chunks, and inside the picture's own.
  for (const file of [padded(8000), padded(8000, 4), padded(800_000, 4, 16)])
    expect((await stored(file)).length).toBeLessThan(2 * webp.length);
});

test('a wide-gamut photo keeps its colour', async () => {
  const photo = await plain(40, 40, '#c03020').withIccProfile('p3').png().toBuffer();
  expectNear(await averages(await stored(photo)), [192, 48, 32], 4);
});

test.each(['profile', 'tag'])(
  'a HEIC that names Display P3 by a %s comes out in true colour',
  async (way) => {
    // It has a location, and holds this red beside this blue.
    const photo = await readFile(new URL('testing/display-p3.heic', import.meta.url));
    if (way === 'tag')
      photo.write('colrnclx\0\x0c\0\x0d\0\x06\x80', photo.indexOf('colrprof'), 'latin1');
    const picture = await stored(photo);
    const { width, height, exif } = await sharp(picture).metadata();
    expect([width, height, exif]).toEqual([128, 64, undefined]);
    expectNear(await averages(picture, 2, 1), [192, 48, 32, 32, 64, 176], 5);
  },
);

test('a picture that must be decoded whole has a lower limit, which a 48-megapixel HEIC is within', async () => {
  const photo = await readFile(new URL('testing/tiles-48mp.heic', import.meta.url));
  const { width, height } = await sharp(await stored(photo)).metadata();
  expect(width / height).toBe(4 / 3);

  const large = () =>
    sharp({ create: { width: 6000, height: 5100, channels: 3, background: '#a33' } });
  await stored(await large().jpeg().toBuffer());
  const { status, body } = await upload(await large().jpeg({ progressive: true }).toBuffer());
  expect([status, body.message]).toEqual([400, expect.stringContaining('30 megapixels')]);
});

test('what is no usable picture is refused with the cause', async () => {
  const whole = await sharp({
    create: {
      width: 300,
      height: 300,
      channels: 3,
      noise: { type: 'gaussian', mean: 128, sigma: 30 },
    },
  })
    .jpeg()
    .toBuffer();
  for (const content of [
    '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>',
    'text',
    whole.subarray(0, 2000),
  ]) {
    expect(await upload(content)).toMatchObject({
      status: 400,
      body: { message: expect.stringContaining('JPEG, PNG, WebP or HEIC') },
    });
  }
  expect(await upload(Buffer.alloc(25 * 1024 * 1024 + 1))).toMatchObject({
    status: 413,
    body: { message: 'The file is larger than 25 MB.' },
  });
  expect((await shop.guest.upload('/api/uploads', 'photo', whole)).status).toBe(401);
  expect((await shop.guest.get('/media/..%2Fpallu.sqlite')).status).toBe(404);
});

test('with Cloudinary, a cleaned picture goes there, signed; its faults are named and pass', async () => {
  const cloudinary = await startCloudinary({ now: shop.clock.now });
  const hosted = await startTestShop({ env: { ...cloudinary.env, LOG_LEVEL: 'silent' } });
  onTestFinished(() => Promise.all([hosted.close(), cloudinary.close()]));
  const photo = await plain(90, 60, '#b0121f').withMetadata({ orientation: 6 }).jpeg().toBuffer();

  for (const [fault, message] of [
    ['throttled', 'Too many requests'],
    ['nonsense', 'did not answer'],
    ['hang-up', 'did not answer'],
  ]) {
    cloudinary.setFault(fault);
    expect(await upload(photo, hosted)).toMatchObject({
      status: 502,
      body: { message: expect.stringContaining(message) },
    });
  }
  cloudinary.setFault(null);
  const url = (await ok(upload(photo, hosted))).secure_url;
  expect([url.startsWith(cloudinary.url), cloudinary.pictures.size]).toEqual([true, 1]);
  const small = pictureSources(url).srcSet.split(' ')[0];
  expect(await sharp(await download(small)).metadata()).toMatchObject({ width: 60, height: 90 });
  expect(await hosted.addProduct({ image: url })).toMatchObject({ image: url, colours: ['red'] });
});

describe.skipIf(!FOLDER)('real photos (skipped without REAL_FILES_DIR)', () => {
  const real = async (name) => stored(await readFile(join(FOLDER, 'photos', name)));

  test('every orientation comes out as the upright one', async () => {
    const upright = await averages(await readFile(join(FOLDER, 'photos/Portrait_1.jpg')), 3, 3);
    for (const orientation of [1, 3, 6, 8]) {
      const picture = await real(`Portrait_${orientation}.jpg`);
      expect(await sharp(picture).metadata()).toMatchObject({ width: 1200, height: 1800 });
      expectNear(await averages(picture, 3, 3), upright, 6);
    }
  });

  test('Adobe RGB matches its sRGB twin', async () => {
    for (const name of ['Shoes-AdobeRGB.jpg', 'Shoes-sRGB.jpg'])
      expectNear(await averages(await real(name)), [71, 84, 43], 3);
  });

  test('CMYK is not inverted', async () => {
    const [red, green, blue] = await averages(await real('cmyk-tree.jpg'));
    expect(Math.min(red, green)).toBeGreaterThan(blue + 15);
  });

  test('an iPhone’s HEIC is upright and without its notes', async () => {
    const picture = await real('iphone-arrow.heic');
    const { width, height, exif } = await sharp(picture).metadata();
    expect([width, height, exif]).toEqual([1800, 2400, undefined]);

    // The arrow's tip is at the top, and its broad foot at the bottom.
    const ink = await sharp(picture).resize(150).greyscale().threshold(80).raw().toBuffer();
    const rows = Array.from({ length: 200 }, (_, row) => ink.subarray(row * 150, (row + 1) * 150));
    const spans = rows
      .filter((row) => row.includes(0))
      .map((row) => row.lastIndexOf(0) - row.indexOf(0));
    expect(spans[5]).toBeLessThan(spans.at(-5) / 2);
  });
});
