import type { ColourName } from '@pallu/rules';
import { groupBy, sum } from '../../../platform/collections';
import { loadSharp } from '../../../platform/sharp';
import { depthOf, withoutBackdrop, type Spot } from './backdrop';
import { daylightGains } from './lighting';
import { nameShade } from './naming';
import { perChannel, toLinear, toShade } from './oklch';

const SAMPLE_SIDE = 80;
const MAX_COLOURS = 3;
/** The share of the cloth that a second or third colour must hold. */
const MIN_SHARE = 0.18;

/** Single pixels and not averages, which would turn gold on black into brown. */
async function sample(picture: Buffer): Promise<Spot[]> {
  const sharp = await loadSharp();
  const { data, info } = await sharp(picture)
    .flatten({ background: '#fff' })
    .resize(SAMPLE_SIDE * 4, SAMPLE_SIDE * 4, { fit: 'fill' })
    .toColourspace('srgb')
    .raw()
    .toBuffer({ resolveWithObject: true });
  return Array.from({ length: SAMPLE_SIDE ** 2 }, (_, index) => {
    const [column, row] = [index % SAMPLE_SIDE, Math.floor(index / SAMPLE_SIDE)];
    const start = ((row * 4 + 2) * info.width + column * 4 + 2) * info.channels;
    const light = perChannel((channel) => toLinear(data[start + channel] ?? 0));
    return { light, x: (column + 0.5) / SAMPLE_SIDE, y: (row + 0.5) / SAMPLE_SIDE };
  });
}

/** Cloth is known by its body. Its borders lie at the sides, and its pallu hangs below. */
function weightOf(spot: Spot): number {
  return (0.3 + depthOf(spot)) * (spot.y < 0.5 ? 1 : 0.25);
}

/** The main colours of the cloth in a photo, that of its body first. */
export async function readColours(picture: Buffer): Promise<ColourName[]> {
  const photo = await sample(picture);
  const cloth = withoutBackdrop(photo);
  const gains = daylightGains(
    photo.map(({ light }) => light),
    cloth.length < photo.length,
  );
  const byName = groupBy(cloth, ({ light }) =>
    nameShade(toShade(perChannel((channel) => light[channel] * gains[channel]))),
  );
  return [...byName]
    .map(([name, spots]) => ({
      name,
      share: spots.length / cloth.length,
      weight: sum(spots, weightOf),
    }))
    .sort((left, right) => right.weight - left.weight)
    .filter(({ share }, rank) => rank === 0 || share >= MIN_SHARE)
    .slice(0, MAX_COLOURS)
    .map(({ name }) => name);
}
