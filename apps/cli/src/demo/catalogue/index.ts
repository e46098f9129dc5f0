import { CEO_COLLECTIONS } from './ceo-collections';
import { COTTON } from './cotton';
import { CRAPE } from './crape';
import { GEORGETTE } from './georgette';
import { HANDLOOMS } from './handlooms';
import { KOTA } from './kota';
import { NEW_ARRIVALS } from './new-arrivals';
import type { Piece } from './piece';
import { SILK } from './silk';
import { TUSSER } from './tusser';

/** The demo's products by category. The first of each lends its cloth to the category's picture. */
export const CATALOGUE: Record<string, Piece[]> = {
  Silk: SILK,
  Cotton: COTTON,
  Kota: KOTA,
  Crape: CRAPE,
  Tusser: TUSSER,
  Georgette: GEORGETTE,
  Handlooms: HANDLOOMS,
  'ceo-collections': CEO_COLLECTIONS,
  'new-arrivals': NEW_ARRIVALS,
};
