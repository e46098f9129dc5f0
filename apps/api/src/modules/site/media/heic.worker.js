import { createRequire } from 'node:module';

/** @typedef {{ width: number, height: number, data: Uint8Array }} Pixels Upright RGB. */

// Its own way of decoding holds the whole picture three times over, so this uses the call beneath that.
// Decoding by tiles would take less again, but misplaces a turned photo's and fails on a cropped one.
const libheif = createRequire(import.meta.url)('libheif-js/wasm-bundle');

/**
 * Averages squares of pixels, straight from the decoder's memory.
 * @param {Pixels & { stride: number }} source
 * @param {number} factor
 * @returns {Pixels}
 */
function shrink({ data: from, stride, ...source }, factor) {
  const [width, height] = [Math.floor(source.width / factor), Math.floor(source.height / factor)];
  const data = new Uint8Array(width * height * 3);
  for (let y = 0, at = 0; y < height; y++) {
    for (let value = 0; value < width * 3; value++) {
      const corner = y * factor * stride + Math.floor(value / 3) * factor * 3 + (value % 3);
      let sum = 0;
      for (let down = 0; down < factor; down++)
        for (let along = 0; along < factor; along++)
          sum += from[corner + down * stride + along * 3] ?? 0;
      data[at++] = Math.round(sum / factor ** 2);
    }
  }
  return { width, height, data };
}

/**
 * @param {{ file: Uint8Array, side: number }} request Its longer side is left at least `side` long.
 * @returns {Promise<Pixels>}
 */
export default async function decodeHeic({ file, side }) {
  const [image] = new libheif.HeifDecoder().decode(file);
  const { channels } = await libheif.heif_js_decode_image2(
    image.handle,
    libheif.heif_colorspace.heif_colorspace_RGB,
    libheif.heif_chroma.heif_chroma_interleaved_RGB,
  );
  const [pixels] = channels;
  const factor = Math.floor(Math.max(pixels.width, pixels.height) / side);
  return shrink(pixels, Math.max(1, Math.min(factor, pixels.width, pixels.height)));
}
