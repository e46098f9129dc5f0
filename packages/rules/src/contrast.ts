/** WCAG's least ratio for text. */
export const AA_CONTRAST = 4.5;

function channelsOf(colour: string): number[] {
  return [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
}

export function toHex(channels: readonly number[]): string {
  return `#${channels.map((channel) => Math.round(channel).toString(16).padStart(2, '0')).join('')}`;
}

function luminanceOf(colour: string): number {
  const [red = 0, green = 0, blue = 0] = channelsOf(colour)
    .map((channel) => channel / 255)
    .map((level) => (level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** WCAG's ratio between two #rrggbb colours, from 1 to 21. */
export function contrast(one: string, other: string): number {
  const levels = [luminanceOf(one), luminanceOf(other)];
  return (Math.max(...levels) + 0.05) / (Math.min(...levels) + 0.05);
}

/** `share` of the way from one colour to another. */
export function mix(from: string, to: string, share: number): string {
  const target = channelsOf(to);
  return toHex(
    channelsOf(from).map((level, index) => level + ((target[index] ?? 0) - level) * share),
  );
}

/** The nearest shade that can be read on `ground`, and on the tint of itself that a tag has. */
export function readableOn(ground: string, colour: string): string {
  const away = contrast(ground, '#000000') > contrast(ground, '#ffffff') ? '#000000' : '#ffffff';
  for (let step = 0; step < 100; step++) {
    const shade = mix(colour, away, step / 100);
    if (contrast(shade, mix(ground, shade, 0.03)) >= AA_CONTRAST + 0.1) return shade;
  }
  return away;
}
