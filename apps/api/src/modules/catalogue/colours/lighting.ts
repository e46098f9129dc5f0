import { perChannel, quantile, type Light } from './oklch';

/** Walls and undyed thread are this much warmer than white, in any light. */
const NATURAL_WARMTH = 0.22;
/** The warmest that white can look. Less is believed of the cloth itself, which may well be beige. */
const MAX_WARMTH = { withBackdrop: 1.05, clothAlone: 0.68 };
/** How a lamp's warmth divides among the channels, as powers of e. */
const LAMP: Light = [0.33, 0, -0.67];

function warmthOf([red, , blue]: Light): number {
  return Math.log((red + 0.002) / (blue + 0.002));
}

/** Whether a white surface under some lamp could give this light. */
function couldBeWhite(light: Light, maxWarmth: number): boolean {
  const warmth = warmthOf(light);
  const redOverGreen = Math.log((light[0] + 0.002) / (light[1] + 0.002));
  return warmth > -0.15 && warmth < maxWarmth && Math.abs(redOverGreen - LAMP[0] * warmth) < 0.1;
}

/** What to multiply each channel by, to see the photo as in good daylight. */
export function daylightGains(pixels: Light[], hasBackdrop: boolean): Light {
  const maxWarmth = MAX_WARMTH[hasBackdrop ? 'withBackdrop' : 'clothAlone'];
  const peaks = pixels.map((light) => Math.max(...light));
  const top = Math.max(quantile(peaks, 0.99), 0.01);
  const whites = pixels.filter((light) => light[1] > top * 0.35 && couldBeWhite(light, maxWarmth));
  const cast = whites.length > pixels.length * 0.003 ? quantile(whites.map(warmthOf), 0.2) : 0;
  const warmth = Math.max(0, cast - NATURAL_WARMTH);
  const exposure = Math.min(3, Math.max(1, 0.85 / top));
  return perChannel((channel) => exposure * Math.exp(-LAMP[channel] * warmth));
}
