import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { ROOT } from '@pallu/tooling/testing';
import sharp from 'sharp';

/** The demo's drawings at a phone camera's size, with grain, which is what makes a photograph dear to compress. */
export async function* photographs(count: number): AsyncGenerator<Blob> {
  const folder = join(ROOT, 'apps/cli/demo-assets/products');
  const size = { width: 3000, height: 4000 };
  const noise = { type: 'gaussian', mean: 128, sigma: 12 } as const;
  const grain = await sharp({ create: { ...size, channels: 3, background: '#888', noise } })
    .jpeg()
    .toBuffer();
  const names = (await readdir(folder, { recursive: true })).filter((name) => name.includes('.'));
  for (const name of names.slice(0, count)) {
    const photo = sharp(join(folder, name))
      .resize(size)
      .composite([{ input: grain, blend: 'overlay' }]);
    yield new Blob([new Uint8Array(await photo.jpeg().toBuffer())]);
  }
}
