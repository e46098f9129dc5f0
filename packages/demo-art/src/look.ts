/** Each dye's colour, and the plain name that shoppers filter by. */
export const DYES = {
  ivory: ['#efe5cf', 'Ivory'],
  white: ['#f4f0e8', 'White'],
  sand: ['#d6bb8c', 'Beige'],
  honey: ['#c99a55', 'Beige'],
  gold: ['#e0b468', 'Gold'],
  silver: ['#dcdad6', 'Silver'],
  copper: ['#d98f5f', 'Copper'],
  butter: ['#f0d784', 'Yellow'],
  turmeric: ['#e3a112', 'Yellow'],
  mustard: ['#c08a1e', 'Yellow'],
  saffron: ['#e06a17', 'Orange'],
  rust: ['#a8461f', 'Orange'],
  peach: ['#f0b595', 'Peach'],
  coral: ['#e2695c', 'Pink'],
  blush: ['#e9b4b4', 'Pink'],
  rose: ['#c96f80', 'Pink'],
  rani: ['#c2135f', 'Pink'],
  vermilion: ['#c4211e', 'Red'],
  crimson: ['#9e1026', 'Red'],
  madder: ['#8c2a24', 'Red'],
  maroon: ['#5e1220', 'Maroon'],
  wine: ['#661339', 'Maroon'],
  jamun: ['#4c1a63', 'Purple'],
  lilac: ['#b9a2cf', 'Purple'],
  midnight: ['#141d42', 'Blue'],
  indigo: ['#223c6b', 'Blue'],
  royal: ['#1a3a9c', 'Blue'],
  sky: ['#a5c6dc', 'Blue'],
  peacock: ['#08627a', 'Teal'],
  turquoise: ['#2a9d9b', 'Teal'],
  mint: ['#b2d6bf', 'Green'],
  sage: ['#93a582', 'Green'],
  parrot: ['#7da321', 'Green'],
  olive: ['#64692a', 'Green'],
  emerald: ['#0b6540', 'Green'],
  bottle: ['#0f3d2c', 'Green'],
  slate: ['#78808a', 'Grey'],
  cocoa: ['#54362a', 'Brown'],
  black: ['#1d1a1c', 'Black'],
} as const;

export type Dye = keyof typeof DYES;

export type Weave = 'silk' | 'cotton' | 'kota' | 'tussar' | 'georgette' | 'crape' | 'muslin';

/** How the pattern gets on to the cloth. */
export type Craft = 'zari' | 'thread' | 'print' | 'block' | 'ikat' | 'bandhani' | 'jamdani';

export type Motif =
  | 'rosette'
  | 'paisley'
  | 'lotus'
  | 'sprig'
  | 'peacock'
  | 'coin'
  | 'fern'
  | 'diamond'
  | 'star'
  | 'fish';

/** How the body of the cloth is filled. */
export type Field =
  | 'plain'
  | 'buti'
  | 'buta'
  | 'jaal'
  | 'vine'
  | 'checks'
  | 'stripes'
  | 'waves'
  | 'chevron'
  | 'tiles'
  | 'lattice';

export type Border = 'none' | 'piping' | 'bands' | 'temple' | 'creeper' | 'frieze' | 'grand';

export type Pallu = 'stripes' | 'panel' | 'brocade';

/** How a piece is arranged for its main picture. */
export type Display = 'form' | 'rail' | 'sweep' | 'fan' | 'swirl' | 'ring' | 'kurta' | 'bolt';

/** Everything needed to draw a piece of cloth. */
export interface Look {
  weave: Weave;
  craft: Craft;
  dyes: readonly [body: Dye, border: Dye, pattern: Dye, accent: Dye];
  field: Field;
  motif: Motif;
  border: Border;
  pallu: Pallu;
  display: Display;
}

/** The pictures that are taken of each piece. */
export const VIEWS = ['drape', 'pallu', 'border'] as const;

export type View = (typeof VIEWS)[number];
