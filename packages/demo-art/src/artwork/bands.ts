import type { Border, Pallu } from '../look';
import { type Artwork, FIELDS } from './fields';
import { BLOSSOM, LEAF, MOTIFS } from './motifs';
import {
  ACCENT,
  BORDER,
  box,
  dot,
  GROUND,
  line,
  PATTERN,
  petal,
  put,
  repeat,
  rhombus,
  shape,
} from './pen';

/** Every band repeats within this many centimetres. */
const WIDTH = 24;

/** One stripe of a border or pallu. It lies on the border's dye unless it says otherwise. */
interface Band {
  height: number;
  svg: string;
  onBody?: boolean;
}

function row(height: number, spacing: number, art: string): Band {
  const count = Math.max(1, Math.round(WIDTH / spacing));
  const svg = repeat(count + 2, (index) => put(art, ((index - 1) * WIDTH) / count, height / 2));
  return { height, svg };
}

function solid(height: number, dye: string): Band {
  return { height, svg: box(0, 0, WIDTH, height, dye) };
}

const gap = (height: number): Band => solid(height, BORDER);
const bodyGap = (height: number): Band => ({ height, svg: '', onBody: true });
const rule = solid(0.25, PATTERN);
const beads = row(0.9, 0.75, dot(0, 0, 0.25));
const diamonds = row(1.7, 1.5, rhombus(0.68) + rhombus(0.3, ACCENT));
const guard = [rule, beads, rule];

/** A solid ribbon of the pattern's thread, with a small figure woven into it. */
function ribbon(height: number): Band {
  const radius = height * 0.36;
  const figures = row(height, radius * 2, rhombus(radius, GROUND) + rhombus(radius * 0.68));
  return { height, svg: solid(height, PATTERN).svg + figures.svg };
}

function temples(height: number, spacing: number): Band {
  const steps = 6;
  const tower = (grow: number, dye: string): string =>
    repeat(steps, (step) => {
      const half = (spacing / 2) * ((step + 0.5) / steps) + grow;
      return box(-half, height * (step / steps - 0.5) + 0.2 - grow, half * 2, height, dye);
    });
  return { ...row(height, spacing, tower(0.14, PATTERN) + tower(0, BORDER)), onBody: true };
}

const buds: Band = {
  ...row(2, 1.5, put(petal(1.7, 0.6), 0, 1.1) + dot(0, -0.8, 0.17) + dot(0.75, 0.6, 0.2, ACCENT)),
  onBody: true,
};

function creeper(height: number): Band {
  const half =
    line('M-3 0C-2-2.9 2-2.9 3 0', 0.17) +
    put(MOTIFS.rosette, 0, 0.45, 0.036) +
    put(LEAF, 2.2, -1.3, 0.016, 50) +
    put(LEAF, -2.2, -1.3, 0.016, -50) +
    put(LEAF, 2.9, -0.2, 0.014, 205);
  return row(height, height * 2, put(half + put(half, 6, 0, 1, 180), 0, 0, height / 6));
}

function frieze(motif: string, height: number): Band {
  const spacing = WIDTH / Math.round(WIDTH / (height * 1.1));
  const size = Math.min(height * 0.9, spacing * 0.9);
  const fillers = repeat(2, (index) =>
    put(BLOSSOM, spacing / 2, height * (index - 0.5) * 0.72, size / 600),
  );
  return row(height, spacing, put(motif, 0, 0, size / 100) + fillers);
}

/** Motifs standing under a row of pointed arches. */
function arcade(motif: string): Band {
  const arch = 'M-5.4 9V-2C-5.4-6-1.5-6 0-8.6C1.5-6 5.4-6 5.4-2V9z';
  const niche =
    box(-6.05, -9.5, 12.1, 19) + shape(arch, GROUND) + put(line(arch, 0.14), 0, 0.2, 0.92);
  const spandrel = dot(6, -7, 1.7, GROUND) + put(BLOSSOM, 6, -7, 0.028);
  const figures = put(motif, 0, 2.6, 0.092) + put(BLOSSOM, 0, -4.4, 0.02);
  return { height: 19, svg: row(19, 12, niche).svg + row(19, 12, spandrel + figures).svg };
}

function brocade(motif: string): Band {
  const { svg, width, height } = FIELDS.jaal(motif);
  return { height, svg: svg + put(svg, width * 2, 0) };
}

/** Stacks bands upwards from the cloth's edge. */
function stack(bands: Band[]): Artwork {
  const height = bands.reduce((sum, band) => sum + band.height, 0);
  let top = height;
  const layers = bands.map((band) => {
    top -= band.height;
    const ground = band.onBody ? '#000' : BORDER;
    // A hair of overlap hides the seam between one band and the next.
    const frame = `y="${top}" width="${WIDTH}" height="${band.height + 0.06}" color="${ground}"`;
    return `<svg ${frame}>${box(0, 0, WIDTH, band.height + 1, ground)}${band.svg}</svg>`;
  });
  return { width: WIDTH, height, repeatsUpwards: false, svg: layers.join('') };
}

const BORDERS: Record<Border, (motif: string) => Band[]> = {
  none: () => [gap(0.5)],
  piping: () => [gap(0.5), ribbon(1.8), gap(0.4), rule, buds],
  bands: () => [
    gap(1.2),
    ribbon(1.6),
    gap(0.4),
    rule,
    gap(3.6),
    rule,
    gap(0.4),
    ribbon(1.6),
    gap(0.4),
  ],
  temple: () => [gap(0.8), ribbon(1.5), diamonds, ...guard, gap(2.4), temples(6, 4)],
  creeper: () => [gap(0.5), ...guard, creeper(5), ...guard, buds],
  frieze: (motif) => [gap(0.6), ribbon(1.3), beads, frieze(motif, 5.6), beads, ribbon(1.3), buds],
  grand: (motif) => [
    ...[gap(0.6), ribbon(1.6), creeper(2.4), ...guard, frieze(motif, 5.6)],
    ...[...guard, diamonds, ribbon(1.6), temples(2.6, 2)],
  ],
};

const PALLUS: Record<Pallu, (motif: string) => Band[]> = {
  stripes: (motif) => {
    const set = [
      rule,
      gap(0.5),
      solid(1.2, ACCENT),
      gap(0.5),
      rule,
      gap(2.2),
      ribbon(1.6),
      gap(2.2),
    ];
    const tail = [bodyGap(1.5), gap(1), bodyGap(1.5), gap(0.5), bodyGap(1.5), gap(0.25)];
    return [
      gap(4),
      ...set,
      ...guard,
      frieze(motif, 7.5),
      ...guard,
      gap(2),
      ...set,
      ...set,
      ...tail,
    ];
  },
  panel: (motif) => {
    const frame = [ribbon(1.6), diamonds, rule, creeper(4), ...guard];
    return [
      gap(3),
      ...frame,
      frieze(motif, 12),
      ...guard,
      frieze(motif, 7),
      ...frame.toReversed(),
      temples(5, 4),
    ];
  },
  brocade: (motif) => {
    const frame = [ribbon(2), creeper(3), ...guard];
    return [
      gap(2.5),
      ...frame,
      arcade(motif),
      diamonds,
      rule,
      brocade(motif),
      ...frame.toReversed(),
      buds,
    ];
  },
};

export function borderArtwork(border: Border, motif: string): Artwork {
  return stack(BORDERS[border](motif));
}

export function palluArtwork(pallu: Pallu, motif: string): Artwork {
  return stack(PALLUS[pallu](motif));
}
