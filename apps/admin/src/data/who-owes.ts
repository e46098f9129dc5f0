import { t } from '@pallu/messages';
import { formatRupees } from '@pallu/rules';
import type { StaffOrder } from '@pallu/sdk';

/** Of an order as a change would leave it. */
export function whoOwes({ status, amountDue, refundDue }: StaffOrder): string {
  if (refundDue > 0)
    return t('You will owe the customer {amount}.', { amount: formatRupees(refundDue) });
  if (amountDue === 0) return t('Nothing will be owed either way.');
  const amount = formatRupees(amountDue);
  return status === 'pending'
    ? t('The customer will be asked for {amount}.', { amount })
    : t('The customer will owe {amount}.', { amount });
}
