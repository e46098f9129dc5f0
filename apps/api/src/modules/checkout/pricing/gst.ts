import { scale, WHOLE } from './arithmetic';

export interface GstRule {
  rate: number;
  /** The value per piece, before tax, above which `rateAbove` applies to the whole piece. */
  threshold: number | null;
  rateAbove: number | null;
}

/** CGST with SGST or UTGST inside the seller's state; IGST across a border. */
export type Supply = 'within-state' | 'between-states';

export function supplyOf(sellerState: string, deliveryState: string | undefined): Supply {
  return deliveryState === undefined || deliveryState === sellerState
    ? 'within-state'
    : 'between-states';
}

/**
 * The rate for `pieces` that cost `gross` in all, tax included and after discounts.
 * Just above the threshold neither rate is consistent with itself; there the higher one is charged.
 */
export function gstRateFor(
  { rate, threshold, rateAbove }: GstRule,
  gross: number,
  pieces: number,
): number {
  if (threshold === null || rateAbove === null) return rate;
  return gross > scale(threshold * pieces, WHOLE + rate, WHOLE) ? rateAbove : rate;
}

/** The tax inside `gross`. Within a state each half is rounded alone, so that the two are equal. */
export function gstWithin(gross: number, rate: number, supply: Supply): number {
  const halves = supply === 'within-state' ? 2 : 1;
  return halves * scale(gross, rate, halves * (WHOLE + rate));
}
