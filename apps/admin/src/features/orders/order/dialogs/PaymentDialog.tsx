import { TextInput } from '@mantine/core';
import { formatMoney } from '@pallu/rules';
import type { ReactElement } from 'react';
import { Chips } from '../../../../components/Chips';
import { FormDialog } from '../../../../components/FormDialog';
import { useDraft } from '../../../../components/use-draft';
import { recordPayment } from '../../../../data/orders';
import type { OrderDialogProps } from './props';

export function PaymentDialog({ order, onClose }: OrderDialogProps): ReactElement {
  const isCod = order.paymentMethod === 'cod';
  const draft = useDraft<{ method: 'upi' | 'cash' | 'cod'; reference: string }>({
    method: isCod ? 'cod' : 'upi',
    reference: order.upiReference ?? '',
  });
  const { method } = draft.values;
  // A lapsed order asks for nothing, but is revived by its whole total.
  const amount = formatMoney(order.amountDue || order.total);

  return (
    <FormDialog
      title={`Has ${amount} reached you?`}
      action="Yes, I have it"
      draft={draft}
      save={({ reference }) =>
        recordPayment(order, { method, reference: (method === 'upi' && reference) || undefined })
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
