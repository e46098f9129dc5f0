import { isAbroad, stateOfGstin } from '@pallu/rules';
import { scale, WHOLE } from '../../../platform/arithmetic';
import type { GstRule } from '../../catalogue/tax';

/** CGST with SGST or UTGST inside the seller's state; IGST across a border; nothing charged abroad. */
export type Supply = 'within-state' | 'between-states' | 'export';

/** The place of supply of every export. */
// eslint-disable-next-line pallu/words -- As the GST portal spells it
export const ABROAD = 'Foreign Country';

interface Sale {
  address?: { state?: string; country?: string } | null;
  /** The buyer's. */
  gstin?: string;
}

/** A business is supplied where it is registered, wherever the parcel goes. With no address, the goods change hands at the seller's. */
export function placeOfSupplyFor(sellerState: string, { address, gstin = '' }: Sale): string {
  return isAbroad(address) ? ABROAD : (stateOfGstin(gstin) ?? address?.state ?? sellerState);
}

export function supplyOf(sellerState: string, placeOfSupply: string): Supply {
  if (placeOfSupply === ABROAD) return 'export';
  return placeOfSupply === sellerState ? 'within-state' : 'between-states';
}

/**
 * The rate for `pieces` that cost `gross` in all, tax included and after discounts.
 * Just above the threshold neither rate is consistent with itself; there the higher one is charged.
 */
export function gstRateFor(
  { rate, threshold, rateAbove }: GstRule,
  gross: number,
  pieces: number,
  supply?: Supply,
): number {
  if (threshold === null || rateAbove === null) return rate;
  // An export's price holds no tax.
  const included = supply === 'export' ? 0 : rate;
  return gross > scale(threshold * pieces, WHOLE + included, WHOLE) ? rateAbove : rate;
}

/** The tax inside `gross`. Within a state each half is rounded alone, so that the two are equal. */
export function gstWithin(gross: number, rate: number, supply: Supply): number {
  if (supply === 'export') return 0;
  const halves = supply === 'within-state' ? 2 : 1;
  return halves * scale(gross, rate, halves * (WHOLE + rate));
}
