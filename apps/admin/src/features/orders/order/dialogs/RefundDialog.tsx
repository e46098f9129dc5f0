import { Checkbox, NativeSelect, TextInput } from '@mantine/core';
import { formatMoney, nameOfLine, toPaise, toRupees } from '@pallu/rules';
import type { ReactElement } from 'react';
import { Chips } from '../../../../components/Chips';
import { FormDialog } from '../../../../components/FormDialog';
import { MoneyInput } from '../../../../components/MoneyInput';
import { Notice } from '../../../../components/Notice';
import { useDraft } from '../../../../components/use-draft';
import { useAttemptKey } from '../../../../data/attempt-key';
import { refundOrder } from '../../../../data/orders';
import { checkNumber, parseNumber, toTyped } from '../../../../data/typed-values';
import type { OrderDialogProps } from './props';

const PURPOSES = { lines: 'The goods', shipping: 'Shipping', goodwill: 'Goodwill' };

export function RefundDialog({ order, onClose }: OrderDialogProps): ReactElement {
  const key = useAttemptKey();
  const draft = useDraft<
    Record<'amount' | 'reason' | 'lineId', string> & {
      byHand: boolean;
      purpose: keyof typeof PURPOSES;
    }
  >({
    amount: toTyped(order.refundDue || null),
    reason: '',
    byHand: false,
    purpose: 'lines',
    lineId: '',
  });
  const amount = parseNumber(draft.values.amount);
  const online = order.refundableOnline > 0 && !draft.values.byHand;
  const byHerself = toRupees(toPaise(amount) - toPaise(order.refundableOnline));
  const { purpose, lineId } = draft.values;
  const isBeyond = amount > order.refundDue;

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
        description={`${formatMoney(order.refundDue)} is owed; at most ${formatMoney(order.refundable)} can go back.`}
        aria-required
        {...draft.field('amount')}
      />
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
        {isBeyond &&
          (purpose === 'lines' && !lineId
            ? ' What is beyond the sum owed lowers the price, and is set against goods that come back later.'
            : ' It lowers the price, and what is owed for anything else stays owed.')}
      </Notice>
    </FormDialog>
  );
}
