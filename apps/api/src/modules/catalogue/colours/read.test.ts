import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { readColours } from './read';

const PHOTOS = process.env.PHOTOS_DIR;

/** Reads a saree that hangs before a white wall, and widens to its pallu. */
async function coloursOf(body, pallu = body) {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="200" height="300"><rect width="200" height="300" fill="#f2f2f2"/>
    <path d="M82 30h36l4 120H78z" fill="${body}"/><path d="M50 150h100l20 130H30z" fill="${pallu}"/></svg>`;
  return readColours(await sharp(Buffer.from(svg)).png().toBuffer());
}

test.each([
  ['black that shines with the sky', '#2f4050', 'black'],
  ['black that the camera has brightened', '#48484a', 'black'],
  ['navy', '#1b2a49', 'blue'],
  ['slate', '#6b6e73', 'grey'],
  ['rani pink', '#e0194f', 'pink'],
  ['crimson', '#dc143c', 'red'],
  ['mehndi', '#948420', 'green'],
  ['mustard', '#c08a1e', 'yellow'],
  ['lemon', '#fafa33', 'yellow'],
  ['bottle green', '#0c3836', 'green'],
  ['peacock', '#17808a', 'teal'],
  ['bright sky blue', '#1fb4d8', 'blue'],
  ['violet', '#4a22a8', 'purple'],
])('%s, %s, is read as %s', async (_, dye, name) => {
  expect(await coloursOf(dye)).toEqual([name]);
});

test('the body comes before a pallu that shows three times as much cloth', async () => {
  expect(await coloursOf('#1f3f9a', '#e06a17')).toEqual(['blue', 'orange']);
});

test.skipIf(!PHOTOS)(
  'two in three photographs are named rightly (skipped without PHOTOS_DIR)',
  { timeout: 600_000 },
  async () => {
    const files = await readdir(PHOTOS);
    const places = [];
    for (const file of files) {
      const colours = await readColours(await readFile(join(PHOTOS, file)));
      places.push(colours.indexOf(file.split('-')[0]));
    }
    const first = places.filter((place) => place === 0).length;
    const amongThree = places.filter((place) => place >= 0).length;
    console.log(`Of ${files.length} photos: ${first} first, ${amongThree} among the three`);
    expect(first / files.length).toBeGreaterThan(2 / 3);
  },
);
