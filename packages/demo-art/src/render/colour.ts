/** A colour in linear light, where adding and multiplying behave as light does. */
export interface Rgb {
  red: number;
  green: number;
  blue: number;
}

const GAMMA = 2.2;
const STEPS = 8192;
const SHOULDER = 0.6;

export function linearColour(hex: string): Rgb {
  const channel = (start: number): number =>
    (Number.parseInt(hex.slice(start, start + 2), 16) / 255) ** GAMMA;
  return { red: channel(1), green: channel(3), blue: channel(5) };
}

const BYTES = Uint8Array.from({ length: STEPS }, (_, step) =>
  Math.round(255 * (step / STEPS) ** (2 / GAMMA)),
);

function toByte(light: number): number {
  return light > 0 ? (BYTES[(Math.sqrt(light) * STEPS) | 0] ?? 255) : 0;
}

/** Writes one pixel. Highlights roll off with their hue intact, so that gold never turns lemon. */
export function expose(light: Rgb, exposure: number, pixels: Buffer, pixel: number): void {
  const peak = Math.max(light.red, light.green, light.blue) * exposure;
  const over = Math.max(0, peak - SHOULDER);
  const excess = over - over / (1 + over / (1 - SHOULDER));
  const scale = over ? (exposure * (peak - excess)) / peak : exposure;
  const bloom = excess * 0.16;
  pixels[pixel * 3] = toByte(light.red * scale + bloom);
  pixels[pixel * 3 + 1] = toByte(light.green * scale + bloom);
  pixels[pixel * 3 + 2] = toByte(light.blue * scale + bloom);
}
