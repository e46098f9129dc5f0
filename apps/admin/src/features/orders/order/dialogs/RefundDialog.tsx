import { Checkbox, NativeSelect, TextInput } from '@mantine/core';
import { formatMoney, nameOfLine } from '@pallu/rules';
import type { ReactElement } from 'react';
import { Chips } from '../../../../components/Chips';
import { FormDialog } from '../../../../components/FormDialog';
import { MoneyInput } from '../../../../components/MoneyInput';
import { Notice } from '../../../../components/Notice';
import { useDraft } from '../../../../components/use-draft';
import { useAttemptKey } from '../../../../data/attempt-key';
import { refundOrder } from '../../../../data/orders';
import { checkNumber, parseNumber, toTyped } from '../../../../data/typed-values';
import { minus } from '../parcels';
import type { OrderDialogProps } from './props';

const PURPOSES = { lines: 'The goods', shipping: 'Shipping', goodwill: 'Goodwill' };
const METHODS = { upi: 'Sent by UPI or bank', cash: 'Given in cash' };

export function RefundDialog({ order, onClose }: OrderDialogProps): ReactElement {
  const key = useAttemptKey();
  const { payments, refundDue } = order;
  const draft = useDraft<
    Record<'amount' | 'reason' | 'lineId', string> & {
      byHand: boolean;
      purpose: keyof typeof PURPOSES;
      method: keyof typeof METHODS;
    }
  >({
    amount: toTyped(refundDue || null),
    reason: '',
    byHand: false,
    purpose: 'lines',
    lineId: '',
    method:
      payments.length > 0 && payments.every(({ method }) => method === 'cash') ? 'cash' : 'upi',
  });
  const amount = parseNumber(draft.values.amount);
  const online = order.refundableOnline > 0 && !draft.values.byHand;
  const byHerself = minus(amount, order.refundableOnline);
  const { purpose, lineId, method } = draft.values;
  const isBeyond = amount > refundDue;

  return (
    <FormDialog
      title="Refund"
      action={`${online ? 'Send' : 'Record'} ${amount > 0 ? formatMoney(amount) : 'refund'}`}
      draft={draft}
      check={(values) => ({ amount: checkNumber(values.amount, 'amount') })}
      save={({ reason, byHand }) =>
        refundOrder(
          order,
          {
            amount,
            reason,
            byHand,
            method,
            ...(isBeyond && {
              purpose,
              lineIds: purpose === 'lines' && lineId ? [lineId] : undefined,
            }),
          },
          key,
        )
      }
      onClose={onClose}
    >
      <MoneyInput
        label="Amount"
        description={`${refundDue > 0 ? `A refund first pays the ${formatMoney(refundDue)} that you owe.` : 'You owe nothing.'} At most ${formatMoney(order.refundable)} can go back.`}
        aria-required
        {...draft.field('amount')}
      />
      {isBeyond && refundDue > 0 && (
        <p>What is the other {formatMoney(minus(amount, refundDue))} for?</p>
      )}
      {isBeyond && (
        <Chips
          label="It is for"
          options={PURPOSES}
          value={purpose}
          onChange={(next) => draft.set({ purpose: next })}
        />
      )}
      {isBeyond && purpose === 'lines' && order.products.length > 1 && (
        <NativeSelect
          label="For which piece"
          data={[
            { value: '', label: 'No piece in particular' },
            ...order.products.map((line) => ({ value: line.lineId, label: nameOfLine(line) })),
          ]}
          {...draft.field('lineId')}
        />
      )}
      <TextInput label="Reason (optional)" {...draft.field('reason')} />
      {order.refundableOnline > 0 && (
        <Checkbox label="I have sent it myself" {...draft.toggle('byHand')} />
      )}
      {(!online || byHerself > 0) && (
        <Chips
          label="How you sent it"
          options={METHODS}
          value={method}
          onChange={(next) => draft.set({ method: next })}
        />
      )}
      {online && byHerself > 0 && amount <= order.refundable && (
        <Notice tone="warning">
          Only {formatMoney(order.refundableOnline)} can go back online. Send the other{' '}
          {formatMoney(byHerself)} yourself first.
        </Notice>
      )}
      <Notice>
        {online
          ? 'Razorpay sends it back the way that it came. This cannot be undone.'
          : 'Send the money yourself first. This only records it and tells the customer.'}
        {isBeyond && ` ${formatMoney(minus(amount, refundDue))} is taken off the price.`}
        {isBeyond &&
          purpose === 'lines' &&
          ' If the goods come back later, you will owe that much less.'}
      </Notice>
    </FormDialog>
  );
}
