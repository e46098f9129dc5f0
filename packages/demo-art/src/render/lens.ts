import sharp, { type Sharp } from 'sharp';
import { mix, smoothstep } from '../maths';
import type { Size } from './mesh';

/** The band of the picture that is sharp, as fractions of its height. */
export type Focus = readonly [top: number, bottom: number];

const FALL_OFF = 0.28;

/** Softens what lies outside the focus, as a lens does close up. It saves many bytes too. */
export async function throughLens(pixels: Buffer, size: Size, focus?: Focus): Promise<Sharp> {
  const input = { raw: { ...size, channels: 3 } } as const;
  if (!focus) return sharp(pixels, input);
  const [top, bottom] = focus;
  const blurred = await sharp(pixels, input)
    .blur(size.width / 300)
    .toBuffer();
  const mixed = pixels.map((value, index) => {
    const y = index / pixels.length;
    const softness = smoothstep(0, FALL_OFF, Math.max(top - y, y - bottom));
    return Math.round(mix(value, blurred[index] ?? value, softness));
  });
  return sharp(mixed, input);
}
