import { type Display, type Dye, DYES, type Look, type View } from './look';
import { smoothstep } from './maths';
import { seededRandom } from './noise';
import { linearColour } from './render/colour';
import type { Size } from './render/mesh';
import type { Shot } from './render/photograph';
import { breeze } from './scenes/breeze';
import { form } from './scenes/form';
import { kurta, pallu, rail, ring, sweep } from './scenes/hanging';
import { bolt, border, cascade, fan, swatch, swirl } from './scenes/laid';
import type { Arrangement, Scene, Styling } from './scenes/scene';
import { FINISHES } from './weaves';

const DISPLAYS: Record<Display, Arrangement> = { form, rail, sweep, fan, swirl, ring, kurta, bolt };

const PALE_WALLS = ['#f1e4d2', '#ecd5bd', '#efe6da', '#f0d9ca'] as const;
const DEEP_WALLS = ['#a56a50', '#5d6d62', '#7d5f52', '#566672'] as const;

const MAIN: Size = { width: 800, height: 1200 };
const EXTRA: Size = { width: 560, height: 840 };

function stylingFor(name: string, look: Look): Styling {
  return { random: seededRandom(name), suppleness: FINISHES[look.weave].suppleness };
}

/** Pale cloth is shown against a deep wall, and deep cloth against a pale one. */
function wallFor(name: string, look: Look): string {
  const { red, green, blue } = linearColour(DYES[look.dyes[0]][0]);
  const walls = 0.3 * red + 0.6 * green + 0.1 * blue > 0.46 ? DEEP_WALLS : PALE_WALLS;
  return walls[Math.floor(seededRandom(name)(0, walls.length))] ?? walls[0];
}

function shotOf(name: string, look: Look, arrange: Arrangement, size: Size): Shot {
  const [, borderDye, pattern, accent] = look.dyes;
  const blouse: Look = {
    ...look,
    field: 'plain',
    border: 'piping',
    dyes: [borderDye, borderDye, pattern, accent],
  };
  return {
    scene: arrange(stylingFor(name, look)),
    looks: look.display === 'form' ? [look, blouse] : [look],
    size,
    wall: wallFor(name, look),
  };
}

function kurtaNeck(styling: Styling): Scene {
  return { ...kurta(styling), camera: { span: 36, centre: [4, 25], pitch: 0.2 } };
}

/** A kurta or a bolt has no pallu, so its second picture shows something else. */
const SECOND_VIEWS: Partial<Record<Display, Arrangement>> = { kurta: kurtaNeck, bolt: swatch };

export function productShot(name: string, look: Look, view: View): Shot {
  if (view === 'drape') return shotOf(name, look, DISPLAYS[look.display], MAIN);
  if (view === 'border') return { ...shotOf(name, look, border, EXTRA), focus: [0.42, 0.68] };
  return { ...shotOf(name, look, SECOND_VIEWS[look.display] ?? pallu, EXTRA), focus: [0.45, 0.9] };
}

export function categoryShot(name: string, look: Look): Shot {
  return shotOf(name, look, swatch, { width: 400, height: 400 });
}

function plainCloth(dye: Dye): Look {
  return {
    weave: 'crape',
    craft: 'print',
    dyes: [dye, dye, dye, dye],
    field: 'plain',
    motif: 'coin',
    border: 'none',
    pallu: 'stripes',
    display: 'bolt',
  };
}

export function bannerShot(name: string, looks: readonly Look[], ground: Dye, size: Size): Shot {
  return {
    scene: cascade({ random: seededRandom(name), suppleness: 1 }, size.width / size.height),
    looks: [...looks, plainCloth(ground)],
    size,
    wall: DYES[ground][0],
    exposure: (x, y) => 1.35 - 0.9 * smoothstep(0.85, 0.25, Math.hypot(x, 1 - y)),
  };
}

export function promoShot(looks: readonly Look[], size: Size, time: number): Shot {
  const styling = { random: seededRandom('promo'), suppleness: 1 };
  return { scene: breeze(styling, looks.length, time), looks, size, wall: PALE_WALLS[1] };
}
