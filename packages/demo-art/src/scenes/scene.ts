import type { Random } from '../noise';

/** Centimetres: x to the right, y downwards, z towards the viewer. */
export type Point = readonly [x: number, y: number, z: number];

export type Prop = 'wall' | 'brass' | 'wood' | 'linen';

/** A curved surface. Both `s` (across its folds) and `t` (down them) run from 0 to 1. */
export interface Sheet {
  /** A prop, or which of the picture's fabrics it is cut from. */
  material: Prop | number;
  place(s: number, t: number): Point;
  /** The spot of cloth shown. Here `s` is measured over the folds, as a tape would lie. */
  cut?(s: number, t: number, point: Point): readonly [along: number, across: number];
  /** Trims the surface to an outline. */
  keeps?(x: number, y: number): boolean;
  mesh?: readonly [columns: number, rows: number];
}

export interface Camera {
  /** Centimetres from one side of the picture to the other. */
  span: number;
  centre: readonly [x: number, y: number];
  /** Rotation in radians. */
  roll?: number;
  /** How far it looks down, which is what makes a hem wave. */
  pitch?: number;
}

export interface Scene {
  camera: Camera;
  sheets: Sheet[];
  /** Depth of the wall or table behind everything. */
  backdrop: number;
}

export interface Styling {
  random: Random;
  suppleness: number;
}

export type Arrangement = (styling: Styling) => Scene;
