import type { Field } from '../look';
import { BLOSSOM, LEAF } from './motifs';
import { ACCENT, beadedLine, BORDER, box, dot, flipped, line, put, repeat, rhombus } from './pen';

/** A repeating piece of artwork, measured in centimetres. */
export interface Artwork {
  width: number;
  height: number;
  /** True of a field. A border or pallu repeats only sideways. */
  repeatsUpwards: boolean;
  svg: string;
}

/** Draws a cell and its eight neighbours, so that whatever crosses an edge joins up. */
function seamless(width: number, height: number, cell: string): Artwork {
  const svg = repeat(9, (index) =>
    put(cell, ((index % 3) - 1) * width, (Math.floor(index / 3) - 1) * height),
  );
  return { width, height, repeatsUpwards: true, svg };
}

function jaal(motif: string): Artwork {
  const ogee = 'M0-8C0-4 6-4 6 0C6 4 0 4 0 8';
  const side =
    line(ogee, 0.2) +
    repeat(2, (half) => {
      const y = half ? 4 : -4;
      return put(LEAF, 3, y, 0.018, half ? 10 : 170) + put(LEAF, 3, y, 0.018, half ? 190 : -10);
    });
  const knots = put(BLOSSOM, 6, 0, 0.02) + put(BLOSSOM, 0, 8, 0.02);
  const centres = put(motif, 0, 0, 0.068) + put(flipped(motif), 6, 8, 0.068);
  return seamless(12, 16, side + flipped(side) + knots + centres);
}

function vine(motif: string): Artwork {
  const shoot =
    line('M0 0C5 3 5 8 0 11', 0.17) +
    line('M3.7 5.5C4 10-2 10.5-3 7.5', 0.13) +
    put(motif, -2.6, 5, 0.068, -12) +
    put(LEAF, 2, 1.6, 0.03, 70) +
    put(LEAF, 3.5, 4, 0.027, 100) +
    put(LEAF, 3.3, 7.4, 0.028, 125) +
    put(LEAF, 3, 3, 0.02, -110) +
    put(BLOSSOM, 6.6, 7, 0.018) +
    dot(5.6, 2.4, 0.25, ACCENT);
  return seamless(15, 22, shoot + put(flipped(shoot), 0, 11));
}

function zigzag(y: number, width: number, dye?: string): string {
  return line(`M0 ${y}l4 4l4-4`, width, dye);
}

function crossed(size: number): string {
  return `M0 0L${size} ${size}M${size} 0L0 ${size}`;
}

/** The repeats that fill the body of a cloth, each built around a motif. */
export const FIELDS: Record<Field, (motif: string) => Artwork> = {
  plain: () => seamless(4, 4, ''),
  buti: (motif) => seamless(9, 11, put(motif, 0, 0, 0.032) + put(flipped(motif), 4.5, 5.5, 0.032)),
  buta: (motif) =>
    seamless(
      14,
      18,
      put(motif, 0, 0, 0.072) +
        put(flipped(motif), 7, 9, 0.072) +
        put(BLOSSOM, 7, 0, 0.012) +
        put(BLOSSOM, 0, 9, 0.012),
    ),
  jaal,
  vine,
  checks: (motif) =>
    seamless(
      9,
      9,
      repeat(2, (index) => box(index * 4.5, 0, 0.17, 9) + box(0, index * 4.5, 9, 0.17)) +
        repeat(2, (index) => put(motif, 2.33 + index * 4.5, 2.33 + index * 4.5, 0.024)),
    ),
  stripes: () =>
    seamless(5, 5, box(0, 0, 1, 5, ACCENT) + box(1.3, 0, 0.16, 5) + box(4.54, 0, 0.16, 5)),
  waves: () =>
    seamless(
      12,
      12,
      repeat(5, (index) =>
        line(`M${index * 2.4} 0l12 12`, index % 2 ? 0.7 : 0.28, index % 2 ? ACCENT : undefined),
      ),
    ),
  chevron: () =>
    seamless(
      8,
      9,
      zigzag(0, 1.3, ACCENT) + zigzag(1.7, 0.4) + zigzag(4.5, 0.9, BORDER) + zigzag(7.3, 0.4),
    ),
  tiles: (motif) =>
    seamless(
      9,
      9,
      put(rhombus(2.5, BORDER), 0, 0) +
        put(BLOSSOM, 0, 0, 0.028) +
        beadedLine('M0-3L3 0L0 3L-3 0z', 0.3) +
        put(motif, 4.5, 4.5, 0.068) +
        put(rhombus(0.7, ACCENT), 4.5, 0) +
        put(rhombus(0.7, ACCENT), 0, 4.5),
    ),
  lattice: (motif) =>
    seamless(12, 12, line(crossed(12), 0.55) + put(motif, 6, 0, 0.075) + put(motif, 0, 6, 0.075)),
};
