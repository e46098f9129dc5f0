import { clamp, mix } from '../maths';
import type { Size } from './mesh';
import type { Surfaces } from './surfaces';

/** Shadows are soft, so they are worked out on a grid this many times coarser. */
const COARSE = 4;
/** Centimetres that the window's light falls for each centimetre it travels across the scene. */
const LIGHT_SLOPE = 0.95;

export interface Shadows {
  /** How much of the window reaches each pixel. */
  direct: Float32Array;
  /** How much of the room's light reaches it. */
  ambient: Float32Array;
}

/** Averages each row, and turns the grid on its side so that a second call does the columns. */
function blurRows(
  values: Float32Array,
  width: number,
  height: number,
  radius: number,
): Float32Array {
  const turnedOver = new Float32Array(values.length);
  for (let row = 0; row < height; row++) {
    const at = (column: number): number => values[row * width + clamp(column, 0, width - 1)] ?? 0;
    let sum = 0;
    for (let column = -radius; column <= radius; column++) sum += at(column);
    for (let column = 0; column < width; column++) {
      turnedOver[column * height + row] = sum / (2 * radius + 1);
      sum += at(column + radius + 1) - at(column - radius);
    }
  }
  return turnedOver;
}

function blur(values: Float32Array, { width, height }: Size, radius: number): Float32Array {
  const once = (input: Float32Array): Float32Array =>
    blurRows(blurRows(input, width, height, Math.ceil(radius)), height, width, Math.ceil(radius));
  return once(once(values));
}

/** The depth below which each cell is hidden from a window at the upper left. */
function shadowLine(
  depths: Float32Array,
  { width, height }: Size,
  cellsPerCm: number,
): Float32Array {
  const line = depths.slice();
  const fall = (LIGHT_SLOPE * 1.12) / cellsPerCm;
  for (let row = 1; row < height; row++) {
    for (let cell = row * width + 1; cell < (row + 1) * width; cell++) {
      const upwind = mix(line[cell - 1] ?? 0, line[cell - 1 - width] ?? 0, 0.5);
      line[cell] = Math.max(line[cell] ?? 0, upwind - fall);
    }
  }
  return line;
}

function sample(values: Float32Array, width: number, x: number, y: number): number {
  const cell = (y | 0) * width + (x | 0);
  const fx = x - (x | 0);
  return mix(
    mix(values[cell] ?? 0, values[cell + 1] ?? 0, fx),
    mix(values[cell + width] ?? 0, values[cell + width + 1] ?? 0, fx),
    y - (y | 0),
  );
}

export function castShadows({ width, height, depth }: Surfaces, pixelsPerCm: number): Shadows {
  const grid = { width: Math.ceil(width / COARSE) + 1, height: Math.ceil(height / COARSE) + 1 };
  const depths = new Float32Array(grid.width * grid.height).map((_, cell) => {
    const row = Math.min(Math.floor(cell / grid.width) * COARSE, height - 1);
    return depth[row * width + Math.min((cell % grid.width) * COARSE, width - 1)] ?? 0;
  });
  const cellsPerCm = pixelsPerCm / COARSE;
  const line = blur(shadowLine(depths, grid, cellsPerCm), grid, 0.6 * cellsPerCm);
  const near = blur(depths, grid, 0.5 * cellsPerCm);
  const far = blur(depths, grid, 2.6 * cellsPerCm);

  const shadows = {
    direct: new Float32Array(depth.length),
    ambient: new Float32Array(depth.length),
  };
  for (let pixel = 0; pixel < depth.length; pixel++) {
    const x = (pixel % width) / COARSE;
    const y = Math.floor(pixel / width) / COARSE;
    const z = depth[pixel] ?? 0;
    const crevice = Math.max(0, sample(near, grid.width, x, y) - z);
    const hollow = Math.max(0, sample(far, grid.width, x, y) - z);
    const beneath = Math.max(0, sample(line, grid.width, x, y) - z);
    shadows.direct[pixel] = 1 / (1 + 0.7 * beneath * beneath);
    shadows.ambient[pixel] =
      1 - (0.3 * crevice) / (crevice + 0.8) - (0.55 * hollow) / (hollow + 2.2);
  }
  return shadows;
}
