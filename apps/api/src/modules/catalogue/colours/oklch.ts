/** Red, green and blue light, each from 0 to 1, without sRGB's gamma. */
export type Light = [red: number, green: number, blue: number];

/** A colour as the eye judges it: lightness from 0 to 1, chroma from 0 (grey), hue in degrees. */
export interface Shade {
  lightness: number;
  chroma: number;
  hue: number;
}

export function toLinear(byte: number): number {
  const value = byte / 255;
  return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
}

/** By way of the Oklab colour space. */
export function toShade([red, green, blue]: Light): Shade {
  const long = Math.cbrt(0.41222 * red + 0.53633 * green + 0.05145 * blue);
  const medium = Math.cbrt(0.2119 * red + 0.6807 * green + 0.1074 * blue);
  const short = Math.cbrt(0.0883 * red + 0.28172 * green + 0.62998 * blue);
  const a = 1.978 * long - 2.42859 * medium + 0.45059 * short;
  const b = 0.0259 * long + 0.78277 * medium - 0.80867 * short;
  return {
    lightness: 0.21045 * long + 0.79362 * medium - 0.00407 * short,
    chroma: Math.hypot(a, b),
    hue: ((Math.atan2(b, a) * 180) / Math.PI + 360) % 360,
  };
}

export function quantile(values: number[], share: number): number {
  return Float64Array.from(values).sort()[Math.floor((values.length - 1) * share)] ?? 0;
}

export function perChannel(valueOf: (channel: 0 | 1 | 2) => number): Light {
  return [valueOf(0), valueOf(1), valueOf(2)];
}

export function medianLight(lights: Light[]): Light {
  return perChannel((channel) =>
    quantile(
      lights.map((light) => light[channel]),
      0.5,
    ),
  );
}
