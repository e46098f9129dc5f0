import { formatMoney } from '@pallu/rules';
import type { StaffOrder } from '@pallu/sdk';

/** Of an order as a change would leave it. */
export function whoOwes({ status, amountDue, refundDue }: StaffOrder): string {
  if (refundDue > 0) return `You will owe the customer ${formatMoney(refundDue)}.`;
  if (amountDue === 0) return 'Nothing will be owed either way.';
  return `The customer will ${status === 'pending' ? 'be asked for' : 'owe'} ${formatMoney(amountDue)}.`;
}
