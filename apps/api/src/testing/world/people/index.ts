import type { Person } from '../story';
import { accountant } from './accountant';
import { buying } from './buying';
import { cashier } from './cashier';
import { corrections } from './corrections';
import { courier } from './courier';
import { credit } from './credit';
import { live } from './live';
import { merging } from './merging';
import { offers } from './offers';
import { packer } from './packer';
import { reseller } from './reseller';
import { returns } from './returns';
import { seller } from './seller';
import { shopper } from './shopper';
import { stall } from './stall';

/** In the order in which they settle up, and check. */
export const PEOPLE: Person[] = [
  live,
  buying,
  merging,
  offers,
  seller,
  corrections,
  returns,
  shopper,
  cashier,
  packer,
  courier,
  stall,
  reseller,
  credit,
  accountant,
];
