import { medianLight, toShade, type Light } from './oklch';

/** A pixel, and its place from 0 to 1 across and down. */
export interface Spot {
  light: Light;
  x: number;
  y: number;
}

export function depthOf({ x, y }: Spot): number {
  return Math.min(x, 1 - x, y, 1 - y);
}

function total([red, green, blue]: Light): number {
  return red + green + blue + 0.012;
}

/** How far apart two lights are in tint, whatever their brightness. */
function tintDistance(left: Light, right: Light): number {
  const gap = (channel: 0 | 1 | 2): number =>
    (left[channel] + 0.004) / total(left) - (right[channel] + 0.004) / total(right);
  return Math.hypot(gap(0), gap(1), gap(2));
}

/** The same surface, perhaps in shadow. */
function isLike(light: Light, surface: Light): boolean {
  const ratio = total(light) / total(surface);
  return ratio > 0.3 && ratio < 1.5 && tintDistance(light, surface) < 0.045;
}

function shareOf(spots: Spot[], test: (light: Light) => boolean): number {
  return spots.filter(({ light }) => test(light)).length / spots.length;
}

/** A strong colour along only part of the edge is the cloth's body, with its border in the middle. */
function leastShareOfEdge(surface: Light): number {
  const { chroma, lightness } = toShade(surface);
  return chroma > lightness * 0.17 ? 0.8 : 0.3;
}

/** What lies inside a flat margin on all four sides, as when cloth is folded on a sheet. */
function withoutMargin(spots: Spot[]): Spot[] {
  const rim = spots.filter((spot) => depthOf(spot) < 0.02);
  const margin = medianLight(rim.map(({ light }) => light));
  const isMargin = (light: Light): boolean =>
    Math.abs(total(light) / total(margin) - 1) < 0.06 && tintDistance(light, margin) < 0.012;
  const rest = spots.filter(({ light }) => !isMargin(light));
  if (shareOf(rim, isMargin) < 0.95 || rest.length < spots.length * 0.05) return spots;

  const [xs, ys] = [rest.map(({ x }) => x), rest.map(({ y }) => y)];
  const [left, right, top, bottom] = [
    Math.min(...xs),
    Math.max(...xs),
    Math.min(...ys),
    Math.max(...ys),
  ];
  const inside = spots
    .map(({ light, x, y }) => ({
      light,
      x: (x - left) / (right - left),
      y: (y - top) / (bottom - top),
    }))
    .filter((spot) => depthOf(spot) > 0.01);
  return rest.length > inside.length * 0.9 && inside.length > 0 ? inside : spots;
}

/**
 * A photo without its plain wall or sheet, which is known by holding much of the edge and little
 * of the middle. Cloth that fills the frame has none.
 */
export function withoutBackdrop(photo: Spot[]): Spot[] {
  const spots = withoutMargin(photo);
  const edge = spots.filter((spot) => depthOf(spot) < 0.04);
  const middle = spots.filter((spot) => depthOf(spot) > 0.25);
  const [best] = edge
    .filter((_, index) => index % 41 === 0)
    .map(({ light: surface }) => ({
      surface,
      share: shareOf(edge, (light) => isLike(light, surface)),
    }))
    .filter(
      ({ surface, share }) =>
        share > leastShareOfEdge(surface) &&
        shareOf(middle, (light) => isLike(light, surface)) < share * 0.7,
    )
    .sort((left, right) => right.share - left.share);
  if (!best) return spots;
  const backdrop = medianLight(
    edge.map(({ light }) => light).filter((light) => isLike(light, best.surface)),
  );
  const subject = spots.filter(({ light }) => !isLike(light, backdrop));
  return subject.length > spots.length * 0.05 ? subject : spots;
}
