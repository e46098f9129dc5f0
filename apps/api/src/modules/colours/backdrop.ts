import { medianLight, type Light } from './oklch';

export interface Sample {
  width: number;
  pixels: Light[];
}

/** How far apart two lights are in tint, whatever their brightness. */
function tintDistance(left: Light, right: Light): number {
  const shares = (light: Light): number[] =>
    light.map((channel) => (channel + 0.004) / (light[0] + light[1] + light[2] + 0.012));
  const [first, second] = [shares(left), shares(right)];
  return Math.hypot(...first.map((share, channel) => share - (second[channel] ?? 0)));
}

function brightnessRatio(left: Light, right: Light): number {
  return (left[0] + left[1] + left[2] + 0.01) / (right[0] + right[1] + right[2] + 0.01);
}

/** The same surface, perhaps in shadow. */
function isLike(light: Light, surface: Light): boolean {
  const ratio = brightnessRatio(light, surface);
  return tintDistance(light, surface) < 0.045 && ratio > 0.3 && ratio < 1.5;
}

/**
 * Parts a photo into its subject and a plain wall or sheet, which is known by holding much of the
 * edge and little of the middle. Cloth that fills the frame has no backdrop.
 */
export function separate({ width, pixels }: Sample): { subject: Light[]; backdrop?: Light } {
  const height = pixels.length / width;
  const depth = (index: number): number => {
    const [x, y] = [((index % width) + 0.5) / width, (Math.floor(index / width) + 0.5) / height];
    return Math.min(x, 1 - x, y, 1 - y);
  };
  const edge = pixels.filter((_, index) => depth(index) < 0.03);
  const middle = pixels.filter((_, index) => depth(index) > 0.25);
  const shareLike = (lights: Light[], surface: Light): number =>
    lights.filter((light) => isLike(light, surface)).length / lights.length;

  const [best] = edge
    .filter((_, index) => index % 16 === 0)
    .map((surface) => ({ surface, share: shareLike(edge, surface) }))
    .filter(({ surface, share }) => share > 0.2 && shareLike(middle, surface) < share * 0.7)
    .sort((left, right) => right.share - left.share);
  if (!best) return { subject: pixels };
  const backdrop = medianLight(edge.filter((light) => isLike(light, best.surface)));
  const subject = pixels.filter((light) => !isLike(light, backdrop));
  return subject.length > pixels.length * 0.05 ? { subject, backdrop } : { subject: pixels };
}
