import type { Coverage } from '../artwork/tile';
import type { Fabric } from '../fabric';
import { clamp, mix } from '../maths';
import { noise } from '../noise';
import type { Rgb } from './colour';

/** One pixel's worth of surface, and the light that falls on it. */
export interface Spot {
  along: number;
  across: number;
  facingX: number;
  facingY: number;
  layers: number;
  direct: number;
  ambient: number;
}

function towardsViewer({ facingX, facingY }: Spot): number {
  return Math.sqrt(Math.max(0.02, 1 - facingX * facingX - facingY * facingY));
}

/** Light scattered evenly: a window at the upper left, and the rest of the room. */
function diffuse(spot: Spot): number {
  const front = towardsViewer(spot);
  const window = Math.max(0, -0.56 * spot.facingX - 0.36 * spot.facingY + 0.75 * front);
  return (
    0.82 * window * spot.direct * mix(spot.ambient, 1, 0.5) + (0.2 + 0.24 * front) * spot.ambient
  );
}

function lobe(dx: number, dy: number, tightness: number): number {
  // Threads stretch a highlight along the fold.
  const falloff = 1 / (1 + tightness * (dx * dx + 0.4 * dy * dy));
  return falloff * falloff;
}

/** Light mirrored from the window, and more faintly from a reflector on the other side. */
function gleam(spot: Spot, tightness: number): number {
  return (
    lobe(spot.facingX + 0.33, spot.facingY + 0.2, tightness) * mix(0.1, 1, spot.direct) +
    0.3 * lobe(spot.facingX - 0.55, spot.facingY, tightness * 1.4) * spot.ambient
  );
}

export function lightProp(spot: Spot, colour: Rgb, polish: number, into: Rgb): void {
  const light = diffuse(spot) * (1 - 0.5 * polish) + (polish && 1.6 * polish * gleam(spot, 9));
  into.red = colour.red * light;
  into.green = colour.green * light ** 1.04;
  into.blue = colour.blue * light ** 1.1;
}

const coverage: Coverage = { pattern: 0, accent: 0, border: 0 };

export function lightCloth(spot: Spot, fabric: Fabric, behind: Rgb, into: Rgb): void {
  const { along, across } = spot;
  const { finish, colours } = fabric;
  fabric.read(along, across, coverage);
  const { pattern, accent, border } = coverage;
  const body = Math.max(0, 1 - pattern - accent - border);

  const grain = 1 + finish.grain(along, across);
  const scattered = diffuse(spot);
  const sheen = finish.lustre * gleam(spot, 17) * grain;
  const dyed = scattered * (1 - 0.48 * finish.lustre) * grain + 1.35 * sheen;
  const hasMetal = fabric.patternIsMetal && pattern + accent > 0;
  const metal = hasMetal
    ? (0.32 * scattered + 1.5 * gleam(spot, 11)) * (1 + 0.27 * noise(along * 12, across * 4))
    : dyed;

  const onBody = body * dyed;
  const onBorder = border * dyed;
  const onPattern = pattern * (fabric.patternIsMetal ? metal : dyed);
  const onAccent = accent * (fabric.accentIsMetal ? metal : dyed);
  const glare = 0.05 * sheen * sheen + 0.003 * scattered;
  const clear = finish.sheer && body * finish.sheer ** (spot.layers / towardsViewer(spot) ** 2);
  const through = clear * scattered;
  // Light that bounces within a fold is warmer than the window's.
  const shade = 1 - clamp(scattered * 1.25);

  const red =
    colours.body.red * onBody +
    colours.border.red * onBorder +
    colours.pattern.red * onPattern +
    colours.accent.red * onAccent;
  const green =
    colours.body.green * onBody +
    colours.border.green * onBorder +
    colours.pattern.green * onPattern +
    colours.accent.green * onAccent;
  const blue =
    colours.body.blue * onBody +
    colours.border.blue * onBorder +
    colours.pattern.blue * onPattern +
    colours.accent.blue * onAccent;
  into.red = red * (1 - clear) + through * behind.red + glare;
  into.green = (green * (1 - clear) + through * behind.green + glare) * (1 - 0.1 * shade);
  into.blue = (blue * (1 - clear) + through * behind.blue + glare) * (1 - 0.2 * shade);
}
