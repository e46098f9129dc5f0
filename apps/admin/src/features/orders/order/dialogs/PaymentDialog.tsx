import { TextInput } from '@mantine/core';
import { msg, say, t, type Words } from '@pallu/messages';
import { formatRupees } from '@pallu/rules';
import type { StaffOrder } from '@pallu/sdk';
import { RadioChoices } from '@pallu/ui';
import { Chips, FormDialog, MoneyInput, Notice } from '@pallu/ui/office';
import type { ReactElement } from 'react';
import { RestChoice } from '../../../../components/RestChoice';
import { useDraft } from '../../../../components/use-draft';
import { useAttemptKey } from '../../../../data/attempt-key';
import { CALLED_OFF_CLAIMS } from '../../../../data/order-words';
import { recordPayment } from '../../../../data/orders';
import { checkNumber, parseNumber, toTyped } from '../../../../data/typed-values';
import { carriedOf, mayChooseRest, minus } from '../parcels';
import {
  type Method,
  owedByCustomer,
  type PaymentSource,
  paymentSourcesOf,
} from './payment-sources';
import type { OrderDialogProps } from './props';

const METHODS = {
  cod: msg('From the courier'),
  upi: msg('UPI'),
  cash: msg('Cash'),
  credit: msg('Store credit'),
};

function startOf(source: PaymentSource): { source: PaymentSource; method: Method; amount: string } {
  return { source, method: source.methods[0], amount: toTyped(source.amount) };
}

/** Paying a COD order beforehand can cost less than it owes. */
function earnsDiscount(order: StaffOrder, amount: number): boolean {
  const claimed = order.claims.reduce((sum, claim) => sum + claim.amount, 0);
  const offer = order.payNow + claimed;
  return !order.awaits && minus(amount, offer) === 0 && amount < order.payable;
}

function describeAmount(order: StaffOrder, source: PaymentSource, amount: number): string {
  const left = minus(source.parcel ? source.amount : owedByCustomer(order), amount);
  if (source.parcel && left > 0)
    return t('{amount} will stay as COD pending.', { amount: formatRupees(left) });
  if (left < 0)
    return t('That is {amount} too much. You will owe it to the customer.', {
      amount: formatRupees(-left),
    });
  if (!source.parcel && earnsDiscount(order, amount))
    return t('This settles it, with the discount for paying now.');
  if (left > 0) return t('The customer will still owe {amount}.', { amount: formatRupees(left) });
  return t('Change it if a different amount came.');
}

function warningFor(
  order: StaffOrder,
  { parcel }: PaymentSource,
  amount: number,
): Words | undefined {
  if (parcel)
    return parcel.shipment?.status === 'in-transit'
      ? t(
          '{parcel, plural, =0 {This also marks the parcel as delivered.} other {This also marks parcel # as delivered.}}',
          { parcel: parcel.place },
        )
      : undefined;
  const carried = carriedOf(order);
  return carried > 0 && amount > order.payable
    ? t('The courier will still collect {amount} at her door, unless you ask them not to.', {
        amount: formatRupees(carried),
      })
    : CALLED_OFF_CLAIMS[order.status];
}

function PaymentForm({
  order,
  first,
  onClose,
}: OrderDialogProps & { first: PaymentSource }): ReactElement {
  const key = useAttemptKey();
  const sources = paymentSourcesOf(order);
  const isUndecided = order.status === 'pending' && !order.awaits;
  const draft = useDraft({
    ...startOf(first),
    reference: '',
    restOnDelivery: isUndecided ? !order.codRefusal : order.restOnDelivery,
  });
  const { source, method, restOnDelivery } = draft.values;
  const amount = parseNumber(draft.values.amount);
  const rest = minus(order.payable, amount);
  const asksRest =
    !source.parcel && rest > 0 && mayChooseRest(order) && !earnsDiscount(order, amount);
  const warning = warningFor(order, source, amount);
  // The server would take more than she owes for a courier's cash.
  const most =
    source.parcel || source.reference || source.screenshotId ? Infinity : owedByCustomer(order);

  return (
    <FormDialog
      title={
        method === 'credit'
          ? t('Store credit')
          : amount > 0
            ? t('Has {amount} reached you?', { amount: formatRupees(amount) })
            : t('Has it reached you?')
      }
      action={method === 'credit' ? t('Use it') : t('Yes, I have it')}
      draft={draft}
      check={(values) => ({
        amount:
          checkNumber(values.amount, msg('amount')) ??
          (amount > most
            ? t('The customer owes only {amount}.', { amount: formatRupees(most) })
            : undefined),
      })}
      save={({ reference }) =>
        recordPayment(
          order,
          {
            method,
            amount,
            reference: source.reference ?? ((method === 'upi' && reference) || undefined),
            screenshotId: source.screenshotId,
            shipmentId: source.parcel?.shipment?._id,
            ...(asksRest && { restOnDelivery }),
          },
          key,
        )
      }
      onClose={onClose}
    >
      {sources.length > 1 ? (
        <RadioChoices
          label={t('Which money is this?')}
          name="source"
          options={Object.fromEntries(sources.map((each) => [each.key, each.words]))}
          value={source.key}
          onChange={(chosen) =>
            draft.set(startOf(sources.find((each) => each.key === chosen) ?? source))
          }
        />
      ) : (
        <p>{source.words}</p>
      )}
      {source.methods.length > 1 && (
        <Chips
          label={t('Paid by')}
          options={
            Object.fromEntries(
              source.methods.map((each) => [each, METHODS[each]]),
            ) as typeof METHODS
          }
          value={method}
          onChange={(next) =>
            draft.set({
              method: next,
              ...([method, next].includes('credit') && {
                amount: toTyped(
                  Math.min(source.amount, (next === 'credit' && order.credit) || Infinity),
                ),
              }),
            })
          }
        />
      )}
      <MoneyInput
        label={t('Amount')}
        description={describeAmount(order, source, amount)}
        {...draft.field('amount')}
      />
      {warning && <Notice tone="warning">{say(warning)}</Notice>}
      {asksRest && (
        <RestChoice
          question={t('How will she pay the rest?')}
          onDelivery={restOnDelivery}
          rule={order.codRefusal}
          onChange={(next) => draft.set({ restOnDelivery: next })}
        />
      )}
      {method === 'credit' && (
        <Notice tone="warning">
          {t(
            'She has {amount} of store credit. Anyone can order with her phone, so use it only if she asked you.',
            { amount: formatRupees(order.credit ?? 0) },
          )}
        </Notice>
      )}
      {method === 'upi' && !source.reference && (
        <TextInput label={t('UPI reference (optional)')} {...draft.field('reference')} />
      )}
      {method === 'upi' && (
        <p className="muted small">
          {t('Look in your own bank or UPI app. A customer’s screenshot proves nothing.')}
        </p>
      )}
    </FormDialog>
  );
}

/** `about` is a claim's screenshot, or else its reference. */
export function PaymentDialog(props: OrderDialogProps): ReactElement | null {
  const sources = paymentSourcesOf(props.order);
  const first = sources.find(({ key }) => key === props.about) ?? sources[0];
  return first ? <PaymentForm {...props} first={first} /> : null;
}
