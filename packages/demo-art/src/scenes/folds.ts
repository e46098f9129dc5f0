import { LOOM_WIDTH, SKIRT } from '../fabric';
import { mix, TURN } from '../maths';
import { noise } from '../noise';
import type { Sheet, Styling } from './scene';

type Relief = (s: number, t: number) => number;

/** About `count` uneven folds that wander, swell and die away. Heights are roughly -1 to 1. */
export function folds({ random, suppleness }: Styling, count: number, wander = 1): Relief {
  const seed = random(0, 200);
  const depth = 1 / Math.sqrt(suppleness);
  return (s, t) => {
    const position = s * count * suppleness;
    const phase = position + 0.55 * noise(position * 0.7 + seed, t * 1.5 * wander + seed);
    const swell = 0.72 + 0.45 * noise(position * 0.9 + seed + 30, t * 1.9 * wander);
    const ridge = Math.sqrt(Math.sin((phase * TURN) / 2) ** 2 + 0.09) * 2.6 - 1.9;
    const crease = noise(position * 2.6 + t * 2 + seed, t * 3.5 * wander);
    return depth * (ridge * swell + 0.13 * crease + 0.4 * noise(position * 0.5, t + seed));
  };
}

type Cut = NonNullable<Sheet['cut']>;

/** The full width of the cloth, running down the sheet from one distance along it to another. */
export function lengthwise(from: number, to: number): Cut {
  return (s, t) => [mix(from, to, t), s * LOOM_WIDTH];
}

/** Cloth hung with its border at the foot of the sheet. */
export function hemmed(width: number, drop: number): Cut {
  return (s, t) => [SKIRT + s * width, (1 - t) * drop];
}

/** A strip with the border along its first edge. */
export function edged(width: number, length: number): Cut {
  return (s, t) => [SKIRT + t * length, s * width];
}
