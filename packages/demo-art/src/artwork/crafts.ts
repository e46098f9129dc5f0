import type { Craft } from '../look';
import { clamp, smoothstep } from '../maths';
import { noise, speckle } from '../noise';
import type { Coverage, Tile } from './tile';

type Reader = (tile: Tile, right: number, up: number, into: Coverage) => void;

const KNOT_SPACING = 0.56;
const JAMDANI_STEP = 0.2;

function thin(coverage: Coverage, amount: number): void {
  coverage.pattern *= amount;
  coverage.accent *= amount;
}

function snap(value: number): number {
  return (Math.floor(value / JAMDANI_STEP) + 0.5) * JAMDANI_STEP;
}

const crisp: Reader = (tile, right, up, into) => {
  tile.read(right, up, into);
};

/** Each craft leaves its own mark on the same artwork. */
export const CRAFTS: Record<Craft, Reader> = {
  zari: crisp,
  print: crisp,

  // Extra weft floats over the ground in fine ribs.
  thread(tile, right, up, into) {
    tile.read(right, up, into);
    thin(into, 0.92 + 0.08 * noise(right * 2, up * 11));
  },

  // A wooden block never lands quite true, and takes up its paste unevenly.
  block(tile, right, up, into) {
    tile.read(
      right + 0.05 * noise(right * 2.5, up * 2.5),
      up + 0.05 * noise(up * 2.5, right * 2.5),
      into,
    );
    thin(into, clamp(0.9 + 0.12 * noise(right * 0.3, up * 0.3) + 0.12 * noise(right * 6, up * 6)));
  },

  // The yarn is dyed before weaving, and each bundle slips a little on the loom.
  ikat(tile, right, up, into) {
    const slip = 0.24 * speckle(Math.floor(right * 3), 3) + 0.22 * noise(right * 10, up * 0.2);
    tile.read(right, up + slip, into);
    thin(into, 0.93);
  },

  // Thousands of tied knots each keep a small ring of cloth from the dye.
  bandhani(tile, right, up, into) {
    tile.read(right, up, into);
    const ground = into.border + into.pattern + into.accent;
    const column = Math.round((right + up) / (KNOT_SPACING * Math.SQRT2));
    const row = Math.round((right - up) / (KNOT_SPACING * Math.SQRT2));
    const x = ((column + row) * KNOT_SPACING) / Math.SQRT2;
    const y = ((column - row) * KNOT_SPACING) / Math.SQRT2;
    tile.read(x, y, into);
    const dx = right - x + 0.04 * speckle(column, row);
    const dy = up - y + 0.04 * speckle(row, column);
    const distance = Math.sqrt(dx * dx + dy * dy);
    const ring = smoothstep(0.25, 0.17, distance) * smoothstep(0.01, 0.09, distance);
    into.pattern = into.pattern > 0.3 ? ring : 0;
    into.accent = into.accent > 0.6 && into.pattern === 0 ? ring : 0;
    into.border = tile.repeatsUpwards ? 0 : ground * (1 - into.pattern - into.accent);
  },

  // Motifs are laid in by hand, thread by thread, so their outlines step.
  jamdani(tile, right, up, into) {
    tile.read(snap(right), snap(up), into);
  },
};
