import { Checkbox, NativeSelect, TextInput } from '@mantine/core';
import { msg, t } from '@pallu/messages';
import { checkFilled, formatRupees, nameOfLine } from '@pallu/rules';
import { PhoneField } from '@pallu/ui';
import { Chips, FormDialog, MoneyInput, Notice } from '@pallu/ui/office';
import type { ReactElement } from 'react';
import { useDraft } from '../../../../components/use-draft';
import { useAttemptKey } from '../../../../data/attempt-key';
import { refundOrder } from '../../../../data/orders';
import { checkNumber, parseNumber, toTyped } from '../../../../data/typed-values';
import { minus } from '../parcels';
import type { OrderDialogProps } from './props';
import { sentences } from '../../../../data/words';

const PURPOSES = { lines: msg('The goods'), shipping: msg('Shipping'), goodwill: msg('Goodwill') };
const METHODS = { upi: msg('Sent by UPI or bank'), cash: msg('Given in cash') };

function wordAction(online: boolean, rupees: number): string {
  if (!(rupees > 0)) return online ? t('Send refund') : t('Record refund');
  const amount = formatRupees(rupees);
  return online ? t('Send {amount}', { amount }) : t('Record {amount}', { amount });
}

export function RefundDialog({ order, onClose }: OrderDialogProps): ReactElement {
  const key = useAttemptKey();
  const { refundDue, refundableToCredit = 0 } = order;
  const payments = order.payments.filter(({ method }) => method !== 'credit');
  const draft = useDraft<
    Record<'amount' | 'reason' | 'lineId' | 'phone', string> & {
      byHand: boolean;
      toCredit: boolean;
      purpose: keyof typeof PURPOSES;
      method: keyof typeof METHODS;
    }
  >({
    amount: toTyped(refundDue || null),
    reason: '',
    phone: '',
    byHand: false,
    toCredit: false,
    purpose: 'lines',
    lineId: '',
    method:
      payments.length > 0 && payments.every(({ method }) => method === 'cash') ? 'cash' : 'upi',
  });
  const amount = parseNumber(draft.values.amount);
  const { purpose, lineId, method, toCredit, phone } = draft.values;
  // As a sale at the counter is.
  const isNameless = !order.phone && !order.email;
  const buyer = order.phone || order.email || phone;
  // Money goes back first, and then the store credit that paid.
  const money = toCredit ? 0 : minus(order.refundable, refundableToCredit);
  const kept = Math.max(0, minus(amount, money));
  const online = money > 0 && order.refundableOnline > 0 && !draft.values.byHand;
  const byHerself = minus(Math.min(amount, money), order.refundableOnline);
  const isBeyond = amount > refundDue;

  return (
    <FormDialog
      title={t('Refund')}
      action={
        money === 0 && amount > 0
          ? t('Keep {amount}', { amount: formatRupees(amount) })
          : wordAction(online, Math.min(amount, money))
      }
      draft={draft}
      check={(values) => ({
        amount: checkNumber(values.amount, msg('amount')),
        phone: toCredit ? checkFilled(buyer, msg('phone')) : undefined,
      })}
      save={({ reason, byHand }) =>
        refundOrder(
          order,
          {
            amount,
            reason,
            byHand,
            method,
            toCredit,
            phone: (toCredit && phone) || undefined,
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
        label={t('Amount')}
        description={sentences(
          refundDue > 0
            ? t('A refund first pays the {amount} that you owe.', {
                amount: formatRupees(refundDue),
              })
            : t('You owe nothing.'),
          t('At most {amount} can go back.', { amount: formatRupees(order.refundable) }),
        )}
        aria-required
        {...draft.field('amount')}
      />
      {isBeyond && refundDue > 0 && (
        <p>
          {t('What is the other {amount} for?', { amount: formatRupees(minus(amount, refundDue)) })}
        </p>
      )}
      {isBeyond && (
        <Chips
          label={t('It is for')}
          options={PURPOSES}
          value={purpose}
          onChange={(next) => draft.set({ purpose: next })}
        />
      )}
      {isBeyond && purpose === 'lines' && order.products.length > 1 && (
        <NativeSelect
          label={t('For which piece')}
          data={[
            { value: '', label: t('No piece in particular') },
            ...order.products.map((line) => ({ value: line.lineId, label: nameOfLine(line) })),
          ]}
          {...draft.field('lineId')}
        />
      )}
      <TextInput label={t('Reason (optional)')} {...draft.field('reason')} />
      {(order.customerId !== null || isNameless) && (
        <Checkbox
          label={t('Keep as store credit')}
          description={
            toCredit && buyer && t('It is kept for {buyer}. Do this only if she agrees.', { buyer })
          }
          {...draft.toggle('toCredit')}
        />
      )}
      {toCredit && isNameless && (
        <PhoneField label={t('Phone')} country="" {...draft.field('phone')} />
      )}
      {money > 0 && order.refundableOnline > 0 && (
        <Checkbox label={t('I have sent it myself')} {...draft.toggle('byHand')} />
      )}
      {money > 0 && (!online || byHerself > 0) && (
        <Chips
          label={t('How you sent it')}
          options={METHODS}
          value={method}
          onChange={(next) => draft.set({ method: next })}
        />
      )}
      {online && byHerself > 0 && amount <= order.refundable && (
        <Notice tone="warning">
          {t('Only {amount} can go back online. Send the other {rest} yourself first.', {
            amount: formatRupees(order.refundableOnline),
            rest: formatRupees(byHerself),
          })}
        </Notice>
      )}
      <Notice>
        {sentences(
          (money === 0 || (refundableToCredit > 0 && kept > 0)) &&
            amount > 0 &&
            t('{amount} goes to her store credit. Do not send that part.', {
              amount: formatRupees(kept),
            }),
          money > 0 &&
            (online
              ? t('Razorpay sends it back the way that it came. This cannot be undone.')
              : t('Send the money yourself first. This only records it and tells the customer.')),
          isBeyond &&
            t('{amount} is taken off the price.', {
              amount: formatRupees(minus(amount, refundDue)),
            }),
          isBeyond &&
            purpose === 'lines' &&
            t('If the goods come back later, you will owe that much less.'),
        )}
      </Notice>
    </FormDialog>
  );
}
