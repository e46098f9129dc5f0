import type { Weave } from './look';
import { smoothstep } from './maths';
import { noise } from './noise';

export interface Finish {
  /** Strength of the highlight on a fold, from matte at 0 to satin at 1. */
  lustre: number;
  /** How much light passes through one flat layer. */
  sheer: number;
  /** Soft cloth breaks into more folds than crisp cloth. */
  suppleness: number;
  /** How much lighter or darker the yarn is at a spot given in centimetres. */
  grain(along: number, across: number): number;
}

function plainWeave(along: number, across: number): number {
  return noise(along * 11, across * 1.4) + noise(along * 1.4, across * 11);
}

function khat(position: number): number {
  return smoothstep(0.2, 0.45, Math.abs(position / 0.8 - Math.round(position / 0.8)));
}

export const FINISHES: Record<Weave, Finish> = {
  silk: {
    lustre: 1,
    sheer: 0,
    suppleness: 0.9,
    grain: (along, across) => 0.045 * noise(along * 9, across * 0.3),
  },
  cotton: {
    lustre: 0.06,
    sheer: 0,
    suppleness: 1,
    grain: (along, across) => 0.065 * plainWeave(along, across),
  },
  muslin: {
    lustre: 0.15,
    sheer: 0.28,
    suppleness: 1.1,
    grain: (along, across) => 0.05 * plainWeave(along, across),
  },
  kota: {
    lustre: 0.22,
    sheer: 0.28,
    suppleness: 0.85,
    grain: (along, across) => 0.13 * (khat(along) + khat(across)) - 0.1,
  },
  tussar: {
    lustre: 0.5,
    sheer: 0,
    suppleness: 0.85,
    grain(along, across) {
      const slub = smoothstep(0.6, 0.95, noise(along * 6, across * 0.3));
      return (
        0.26 * slub +
        0.07 * noise(along * 8 + 40, across * 0.15) +
        0.04 * noise(along * 1.3, across * 0.03)
      );
    },
  },
  georgette: {
    lustre: 0.14,
    sheer: 0.42,
    suppleness: 1.55,
    grain: (along, across) => 0.05 * noise(along * 10, across * 10),
  },
  crape: {
    lustre: 0.42,
    sheer: 0,
    suppleness: 1.3,
    grain: (along, across) => 0.085 * noise(along * 6 + across * 3, across * 6 - along * 3),
  },
};
