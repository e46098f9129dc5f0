import type { Person } from '../story';
import { accountant } from './accountant';
import { buying } from './buying';
import { cashier } from './cashier';
import { corrections } from './corrections';
import { courier } from './courier';
import { credit } from './credit';
import { live } from './live';
import { merging } from './merging';
import { packer } from './packer';
import { returns } from './returns';
import { seller } from './seller';
import { shopper } from './shopper';

/** In the order in which they settle up, and check. */
export const PEOPLE: Person[] = [
  live,
  buying,
  merging,
  seller,
  corrections,
  returns,
  shopper,
  cashier,
  packer,
  courier,
  credit,
  accountant,
];
