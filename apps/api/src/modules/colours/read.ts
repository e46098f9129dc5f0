import type { ColourName } from '@pallu/rules';
import sharp from 'sharp';
import { groupBy } from '../../platform/collections';
import { separate, type Sample } from './backdrop';
import { nameShade } from './naming';
import { perChannel, quantile, toLinear, toShade, type Light } from './oklch';

const SAMPLE_SIDE = 72;
const MAX_COLOURS = 3;
/** The share of the cloth that a second or third colour must hold. */
const MIN_SHARE = 0.18;

async function sample(picture: Buffer): Promise<Sample> {
  const { data, info } = await sharp(picture)
    .flatten({ background: '#fff' })
    .resize(SAMPLE_SIDE, SAMPLE_SIDE, { fit: 'inside' })
    .toColourspace('srgb')
    .raw()
    .toBuffer({ resolveWithObject: true });
  const pixels = Array.from({ length: info.width * info.height }, (_, index) =>
    perChannel((channel) => toLinear(data[index * info.channels + channel] ?? 0)),
  );
  return { width: info.width, pixels };
}

function gainsFor(pixels: Light[]): Light {
  const top = quantile(
    pixels.map((light) => Math.max(...light)),
    0.98,
  );
  return perChannel(() => Math.min(3, Math.max(1, 0.85 / top)));
}

/** The main colours of the cloth in a photo, the largest first. */
export async function readColours(picture: Buffer): Promise<ColourName[]> {
  const photo = await sample(picture);
  const { subject } = separate(photo);
  const gains = gainsFor(photo.pixels);
  const names = subject.map((light) =>
    nameShade(toShade(perChannel((channel) => light[channel] * gains[channel]))),
  );
  return [...groupBy(names, (name) => name)]
    .sort(([, left], [, right]) => right.length - left.length)
    .filter(([, votes], rank) => rank === 0 || votes.length >= names.length * MIN_SHARE)
    .slice(0, MAX_COLOURS)
    .map(([name]) => name);
}
