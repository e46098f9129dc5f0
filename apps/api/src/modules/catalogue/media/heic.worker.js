import decode from 'heic-decode';
import { move, transferableSymbol, valueSymbol } from 'piscina';

/** @typedef {{ width: number, height: number, data: Uint8ClampedArray }} Pixels */

/**
 * @param {Uint8Array} buffer
 * @returns {Promise<Pixels>} Upright RGBA, handed over rather than copied.
 */
export default async function decodeHeic(buffer) {
  const { width, height, data } = await decode({ buffer });
  const pixels = { [transferableSymbol]: [data.buffer], [valueSymbol]: { width, height, data } };
  return /** @type {Pixels} */ (/** @type {unknown} */ (move(pixels)));
}
