import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { pipeline } from 'node:stream/promises';
import type { Sharp } from 'sharp';
import type { Size } from './render/mesh';

const QUALITIES = [76, 62, 50, 40, 32];

/** The best WebP within `budget` bytes, or the smallest that still looks well. */
export async function toWebp(picture: Sharp, budget: number): Promise<Buffer> {
  let encoded = Buffer.alloc(0);
  for (const quality of QUALITIES) {
    encoded = await picture.clone().webp({ quality, effort: 5, smartSubsample: true }).toBuffer();
    if (encoded.length <= budget) break;
  }
  return encoded;
}

/** Writes raw RGB frames as an H.264 video that plays while it downloads. Needs ffmpeg. */
export async function writeVideo(
  path: string,
  size: Size,
  framesPerSecond: number,
  frames: AsyncIterable<Buffer>,
): Promise<void> {
  const input = `-f rawvideo -pix_fmt rgb24 -s ${size.width}x${size.height} -r ${framesPerSecond} -i -`;
  const output = '-c:v libx264 -preset slow -crf 30 -pix_fmt yuv420p -movflags +faststart';
  const ffmpeg = spawn('ffmpeg', [...`-y -v error ${input} ${output}`.split(' '), path], {
    stdio: ['pipe', 'inherit', 'inherit'],
  });
  await Promise.all([once(ffmpeg, 'close'), pipeline(frames, ffmpeg.stdin)]);
  if (ffmpeg.exitCode !== 0) throw new Error(`ffmpeg could not write ${path}.`);
}
