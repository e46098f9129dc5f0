import sharp from 'sharp';
import { clamp, mix } from '../maths';
import type { Artwork } from './fields';

/** How much of each dye covers a spot. What is left over is the body. */
export interface Coverage {
  pattern: number;
  accent: number;
  border: number;
}

export interface Tile {
  height: number;
  repeatsUpwards: boolean;
  /** Reads the artwork at a spot given in centimetres, with `up` measured from its foot. */
  read(right: number, up: number, into: Coverage): void;
}

export async function rasterise(artwork: Artwork, pixelsPerCm: number): Promise<Tile> {
  const { width, height, repeatsUpwards, svg } = artwork;
  const columns = Math.ceil(width * pixelsPerCm);
  const rows = Math.ceil(height * pixelsPerCm);
  const document = `<svg xmlns="http://www.w3.org/2000/svg" width="${columns}" height="${rows}"
    viewBox="0 0 ${width} ${height}" preserveAspectRatio="none" color="#000">${svg}</svg>`;
  const pixels = await sharp(Buffer.from(document)).flatten().raw().toBuffer();
  const at = (index: number): number => pixels[index] ?? 0;
  const blend = (a: number, b: number, step: number, fx: number, fy: number): number =>
    mix(mix(at(a), at(a + step), fx), mix(at(b), at(b + step), fx), fy) / 255;

  return {
    height,
    repeatsUpwards,
    read(right, up, into) {
      const x = (right / width - Math.floor(right / width)) * columns;
      const rise = up / height;
      const y = (1 - (repeatsUpwards ? rise - Math.floor(rise) : clamp(rise))) * (rows - 1.001);
      const column = Math.min(x | 0, columns - 1);
      const above = ((y | 0) * columns + column) * 3;
      const below = above + columns * 3;
      const step = column + 1 < columns ? 3 : -column * 3;
      const fx = x - column;
      const fy = y - (y | 0);
      into.pattern = blend(above, below, step, fx, fy);
      into.accent = blend(above + 1, below + 1, step, fx, fy);
      into.border = blend(above + 2, below + 2, step, fx, fy);
    },
  };
}
