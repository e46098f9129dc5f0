import type Sharp from 'sharp';

/** On first use, since libvips takes memory that a shop whose pictures are all made never needs. */
export async function loadSharp(): Promise<typeof Sharp> {
  const { default: sharp } = await import('sharp');
  sharp.cache(false);
  return sharp;
}
