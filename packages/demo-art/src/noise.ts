import { mix } from './maths';

const SIDE = 256;
const MASK = SIDE - 1;

export type Random = (low: number, high: number) => number;

/** The same name always gives the same numbers, so a redraw changes nothing by chance. */
export function seededRandom(name: string): Random {
  let state = 0;
  for (const letter of name) state = Math.imul(state, 31) + letter.charCodeAt(0);
  return (low, high) => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return mix(low, high, ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32);
  };
}

const random = seededRandom('lattice');
const LATTICE = Float32Array.from({ length: SIDE * SIDE }, () => random(-1, 1));

/** A value from -1 to 1 for a pair of whole numbers. */
export function speckle(x: number, y: number): number {
  return LATTICE[(y & MASK) * SIDE + (x & MASK)] ?? 0;
}

/** Smooth noise from -1 to 1, with about one bump per unit. */
export function noise(x: number, y: number): number {
  const column = Math.floor(x);
  const row = Math.floor(y);
  const fx = x - column;
  const fy = y - row;
  const ease = fx * fx * (3 - 2 * fx);
  return mix(
    mix(speckle(column, row), speckle(column + 1, row), ease),
    mix(speckle(column, row + 1), speckle(column + 1, row + 1), ease),
    fy * fy * (3 - 2 * fy),
  );
}
