import { Checkbox, TextInput } from '@mantine/core';
import { formatMoney, toPaise, toRupees } from '@pallu/rules';
import type { ReactElement } from 'react';
import { FormDialog } from '../../../../components/FormDialog';
import { MoneyInput } from '../../../../components/MoneyInput';
import { Notice } from '../../../../components/Notice';
import { useDraft } from '../../../../components/use-draft';
import { useAttemptKey } from '../../../../data/attempt-key';
import { refundOrder } from '../../../../data/orders';
import { checkNumber, parseNumber, toTyped } from '../../../../data/typed-values';
import type { OrderDialogProps } from './props';

export function RefundDialog({ order, onClose }: OrderDialogProps): ReactElement {
  const key = useAttemptKey();
  const draft = useDraft({ amount: toTyped(order.refundDue || null), reason: '', byHand: false });
  const amount = parseNumber(draft.values.amount);
  const online = order.refundsOnline && !draft.values.byHand;
  const held = toRupees(toPaise(order.paid) - toPaise(order.refunded));

  return (
    <FormDialog
      title="Refund"
      action={`${online ? 'Send' : 'Record'} ${amount > 0 ? formatMoney(amount) : 'refund'}`}
      draft={draft}
      check={(values) => ({ amount: checkNumber(values.amount, 'amount') })}
      save={(values) => refundOrder(order, { ...values, amount }, key)}
      onClose={onClose}
    >
      <MoneyInput
        label="Amount"
        description={`${formatMoney(order.refundDue)} is owed; at most ${formatMoney(held)} can go back.`}
        aria-required
        {...draft.field('amount')}
      />
      <TextInput label="Reason (optional)" {...draft.field('reason')} />
      {order.refundsOnline && (
        <Checkbox label="I have sent it myself" {...draft.toggle('byHand')} />
      )}
      <Notice>
        {online
          ? 'Razorpay sends it back the way that it came. This cannot be undone.'
          : 'Send the money yourself first. This only records it and tells the customer.'}
        {amount > order.refundDue && ' What is beyond the sum owed lowers the order’s price.'}
        {amount > order.refundDue &&
          order.steps.includes('return') &&
          ' If goods are coming back, record the return first.'}
      </Notice>
    </FormDialog>
  );
}
