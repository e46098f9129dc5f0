import { t } from '@pallu/messages';
import { formatMoney, isAbroad, toPaise } from '@pallu/rules';
import type { Destination } from '../places';
import type { Settings } from './schemas';

/** What cash on delivery is asked for. `total` is in paise, and before its fee. */
export interface CodCase {
  total: number;
  to?: Destination | null;
}

/** Why a shop that takes cash on delivery does not in this case. */
export function codRefusalFor(
  { payments: { codLimit }, cod }: Settings,
  { total, to }: CodCase,
): string | undefined {
  if (isAbroad(to)) return t('Orders sent abroad are paid for beforehand.');
  const pincode = to?.pincode;
  if (codLimit !== null && total > toPaise(codLimit))
    return t('Cash on delivery is for orders up to {amount}.', {
      amount: formatMoney(codLimit),
    });
  if (pincode && cod.excludedPincodes.some((start) => pincode.startsWith(start)))
    return t('Cash on delivery is not offered at PIN code {pincode}.', { pincode });
  return undefined;
}

/** In paise. None is asked of an order that is no larger, or where it could not be paid. */
export function advanceFor(
  { cod, payments }: Settings,
  hasGateway: boolean,
  total: number,
): number {
  const advance = toPaise(cod.advance);
  return advance < total && (payments.upi || (payments.razorpay && hasGateway)) ? advance : 0;
}
