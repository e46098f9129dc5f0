import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import {
  bannerShot,
  categoryShot,
  photograph,
  productShot,
  promoShot,
  toWebp,
  writeVideo,
  type Shot,
} from '@pallu/demo-art';
import { VIEWS, type Look, type View } from '@pallu/demo-art/look';
import sharp from 'sharp';
import {
  bannerPicture,
  categoryPicture,
  productPicture,
  PROMO_VIDEO,
  secondColourPicture,
  UPI_SCREENSHOT,
} from '../src/demo/assets';
import { BANNERS } from '../src/demo/banners';
import { CATALOGUE } from '../src/demo/catalogue';

const ASSETS_DIR = join(import.meta.dirname, '../demo-assets');
const PIECES = Object.values(CATALOGUE).flat();

/** Kilobytes that each picture aims for, which keeps the whole folder under 8 MB. */
const BUDGETS: Record<View | 'category' | 'banner', number> = {
  drape: 70,
  pallu: 33,
  border: 28,
  category: 16,
  banner: 80,
};

const VIDEO = {
  size: { width: 960, height: 540 },
  frames: 96,
  framesPerSecond: 24,
  pieces: [
    'Emerald Coin Buti Silk Saree',
    'Jamun Paisley Silk Saree with Rani Border',
    'Turmeric Checked Silk Saree with Temple Border',
    'Crimson Kanjivaram with Peacock Border',
  ],
};

const PAID = `<svg xmlns="http://www.w3.org/2000/svg" width="540" height="960" font-family="sans-serif" text-anchor="middle">
  <rect width="540" height="960" fill="#fff"/>
  <circle cx="270" cy="240" r="100" fill="#1c6b3a"/>
  <path d="M220 240l36 38 68-76" fill="none" stroke="#fff" stroke-width="18"/>
  <text x="270" y="440" font-size="44">Paid to Pallu Demo</text>
  <text x="270" y="520" font-size="28">A drawing. No money was sent.</text>
</svg>`;

interface Job {
  file: string;
  write(path: string): Promise<void>;
}

function lookOf(name: string): Look {
  const piece = PIECES.find((candidate) => candidate.name === name);
  if (!piece) throw new Error(`The catalogue has no "${name}".`);
  return piece.look;
}

function picture(file: string, kilobytes: number, shot: Shot): Job {
  return {
    file,
    write: async (path) => writeFile(path, await toWebp(await photograph(shot), kilobytes * 1000)),
  };
}

async function* promoFrames(): AsyncGenerator<Buffer> {
  const { size, frames, pieces } = VIDEO;
  for (let frame = 0; frame < frames; frame++) {
    const image = await photograph(promoShot(pieces.map(lookOf), size, frame / frames));
    yield await image.raw().toBuffer();
  }
}

const jobs: Job[] = [
  ...PIECES.flatMap(({ name, look }) =>
    VIEWS.map((view) =>
      picture(productPicture(name, view), BUDGETS[view], productShot(name, look, view)),
    ),
  ),
  ...PIECES.flatMap(({ name, look, alsoIn }) =>
    alsoIn
      ? picture(
          secondColourPicture(name),
          BUDGETS.drape,
          productShot(name, { ...look, dyes: alsoIn.dyes }, 'drape'),
        )
      : [],
  ),
  ...Object.entries(CATALOGUE).flatMap(([name, [first]]) =>
    first ? [picture(categoryPicture(name), BUDGETS.category, categoryShot(name, first.look))] : [],
  ),
  ...BANNERS.flatMap(({ slot, pieces, ground }) => {
    const shot = (width: number, height: number): Shot =>
      bannerShot(slot, pieces.map(lookOf), ground, { width, height });
    return [
      picture(bannerPicture(slot, 'wide'), BUDGETS.banner, shot(1890, 810)),
      picture(bannerPicture(slot, 'tall'), BUDGETS.banner * 0.6, shot(800, 1000)),
    ];
  }),
  {
    file: UPI_SCREENSHOT,
    write: async (path) => writeFile(path, await sharp(Buffer.from(PAID)).webp().toBuffer()),
  },
  {
    file: PROMO_VIDEO,
    write: (path) => writeVideo(path, VIDEO.size, VIDEO.framesPerSecond, promoFrames()),
  },
];

const words = process.argv.slice(2);
const chosen = jobs.filter(
  ({ file }) => words.length === 0 || words.some((word) => file.includes(word)),
);
if (chosen.length === 0) throw new Error(`No file's name contains ${words.join(' or ')}.`);

for (const job of chosen) {
  const path = join(ASSETS_DIR, job.file);
  await mkdir(dirname(path), { recursive: true });
  await job.write(path);
  process.stdout.write(`${job.file}\n`);
}
