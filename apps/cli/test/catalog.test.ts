import { readFile } from 'node:fs/promises';
import sharp from 'sharp';
import { expect, it } from 'vitest';
import writeExcelFile from 'write-excel-file/node';
import { productPicture } from '../src/demo/assets';
import { CATALOGUE } from '../src/demo/catalogue';
import { DYES } from '@pallu/demo-art/look';
import { newPlace, post } from './pallu';

const OWNER = { email: 'owner@example.com', password: 'owner-password' };

const LIGHTS = {
  'as drawn': (photo) => photo,
  dimmed: (photo) => photo.linear(0.7, 0),
  'under warm light': (photo) => photo.linear([1.06, 0.98, 0.84], [0, 0, 0]),
  'on a pale backdrop': (photo) =>
    photo.extend({ top: 120, bottom: 120, left: 80, right: 80, background: '#f3f0ea' }),
};

/** Starts the built API, and returns a way to send it a file as the owner. */
async function startShop() {
  const { pallu, apiUrl } = await newPlace();
  await pallu('serve --only api', {
    OWNER_EMAIL: OWNER.email,
    OWNER_PASSWORD: OWNER.password,
  }).printed();
  const cookie = (await post(`${apiUrl}/api/auth/login`, OWNER)).headers
    .get('set-cookie')
    .split(';')[0];
  return async (path, content) => {
    const body = new FormData();
    body.set('file', new Blob([content]), 'file');
    return (await fetch(apiUrl + path, { method: 'POST', headers: { cookie }, body })).json();
  };
}

it('reads HEIC photos and workbooks, whose workers lie outside the bundle', async () => {
  const upload = await startShop();
  const heic = await readFile(
    new URL('../../api/src/modules/site/media/testing/display-p3.heic', import.meta.url),
  );
  expect((await upload('/api/uploads', heic)).secure_url).toContain('-128x64-');
  const workbook = await writeExcelFile([
    ['name', 'price'],
    ['Ikat Saree', 900],
  ]).toBuffer();
  expect(await upload('/api/products/import', workbook)).toMatchObject({ created: 1, failed: [] });
});

it('names the first colour of nine in ten of the demo’s pieces, in each light', async () => {
  const upload = await startShop();
  const pieces = Object.values(CATALOGUE).flat();

  for (const [light, apply] of Object.entries(LIGHTS)) {
    const readings = await Promise.all(
      pieces.map(async ({ name, look }) => {
        const drape = await readFile(
          new URL(`../demo-assets/${productPicture(name, 'drape')}`, import.meta.url),
        );
        const { colours } = await upload(
          '/api/uploads',
          await apply(sharp(drape).resize(400)).webp({ quality: 88, effort: 0 }).toBuffer(),
        );
        return { name, read: colours[0], dyed: DYES[look.dyes[0]][1].toLowerCase() };
      }),
    );
    const wrong = readings.filter(({ read, dyed }) => read !== dyed);
    console.log(`${light}: ${pieces.length - wrong.length} of ${pieces.length}`);
    expect(wrong.length, JSON.stringify(wrong)).toBeLessThanOrEqual(pieces.length * 0.1);
  }
});
