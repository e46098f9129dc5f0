import { TextInput } from '@mantine/core';
import { formatMoney, toPaise, toRupees } from '@pallu/rules';
import type { ReactElement } from 'react';
import { Chips } from '../../../../components/Chips';
import { FormDialog } from '../../../../components/FormDialog';
import { MoneyInput } from '../../../../components/MoneyInput';
import { useDraft } from '../../../../components/use-draft';
import { useAttemptKey } from '../../../../data/attempt-key';
import { recordPayment } from '../../../../data/orders';
import { checkNumber, parseNumber, toTyped } from '../../../../data/typed-values';
import type { OrderDialogProps } from './props';

export function PaymentDialog({ order, onClose }: OrderDialogProps): ReactElement {
  const key = useAttemptKey();
  const isCod = order.amountDue > order.payable;
  const toConfirm = order.attention.includes('upi-to-confirm');
  // The courier brings only what was on the parcels that have left.
  const withCourier = toRupees(toPaise(order.amountDue) - toPaise(order.payable));
  const draft = useDraft<{ method: 'upi' | 'cash' | 'cod'; reference: string; amount: string }>({
    method: isCod && !toConfirm ? 'cod' : 'upi',
    reference: (toConfirm && order.upiReference) || '',
    amount: toTyped(isCod && !toConfirm ? withCourier : order.expected),
  });
  const { method } = draft.values;
  const amount = parseNumber(draft.values.amount);

  return (
    <FormDialog
      title={`Has ${amount > 0 ? formatMoney(amount) : 'it'} reached you?`}
      action="Yes, I have it"
      draft={draft}
      check={(values) => ({ amount: checkNumber(values.amount, 'amount') })}
      save={({ reference }) =>
        recordPayment(
          order,
          { method, amount, reference: (method === 'upi' && reference) || undefined },
          key,
        )
      }
      onClose={onClose}
    >
      <Chips
        label="Paid by"
        options={
          { ...(isCod && { cod: 'From the courier' }), upi: 'UPI', cash: 'Cash' } as Record<
            typeof method,
            string
          >
        }
        value={method}
        onChange={(next) => draft.set({ method: next })}
      />
      <MoneyInput
        label="Amount"
        description={
          amount === order.payNow && amount < order.payable && !order.awaits
            ? 'This settles it, with the discount for paying now.'
            : amount < order.receivable
              ? `${formatMoney(toRupees(toPaise(order.receivable) - toPaise(amount)))} will still be owed${order.status === 'pending' ? ', as cash on delivery' : ''}.`
              : 'Lower it for an advance or a part payment.'
        }
        {...draft.field('amount')}
      />
      {method === 'upi' && (
        <TextInput
          label="UPI reference (optional)"
          description="Look in your own bank or UPI app. A customer’s screenshot proves nothing."
          {...draft.field('reference')}
        />
      )}
    </FormDialog>
  );
}
