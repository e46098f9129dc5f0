import { Button } from '@mantine/core';
import { msg, t } from '@pallu/messages';
import { formatRupees } from '@pallu/rules';
import type { StaffOrder } from '@pallu/sdk';
import { FormDialog, MoneyInput, Notice } from '@pallu/ui/office';
import type { ReactElement } from 'react';
import { useAction } from '../../../../components/use-action';
import { useDraft } from '../../../../components/use-draft';
import { useAttemptKey } from '../../../../data/attempt-key';
import { stateParcelCash } from '../../../../data/orders';
import { checkNumber, parseNumber, toTyped } from '../../../../data/typed-values';
import { carriedOf, dueAtDoorOf, minus, type Parcel, parcelsOf } from '../parcels';
import type { OrderDialogProps } from './props';
import { sentences } from '../../../../data/words';

type ParcelProps = OrderDialogProps & { parcel: Parcel };

function WriteOff({ order, parcel, onClose }: ParcelProps): ReactElement {
  const key = useAttemptKey();
  const writeOff = parcel.writtenOff === 0;
  const save = useAction(() => stateParcelCash(order, parcel.key, { writeOff }, key));
  return (
    <Notice>
      {writeOff
        ? t(
            'Did she pay in full, but {amount} will never reach you? Write it off as your loss. You can undo this.',
            { amount: formatRupees(parcel.courierOwes) },
          )
        : t('You wrote off {amount} as your loss.', { amount: formatRupees(parcel.writtenOff) })}
      <Button
        variant="default"
        size="compact-sm"
        loading={save.busy}
        onClick={() => save.run(undefined, onClose)}
      >
        {writeOff
          ? t('Write off {amount}', { amount: formatRupees(parcel.courierOwes) })
          : t('Undo the write-off')}
      </Button>
    </Notice>
  );
}

function wordsFor(order: StaffOrder, parcel: Parcel): Record<'title' | 'label' | 'help', string> {
  const { place, unsure, collect, shipment } = parcel;
  if (shipment?.status === 'delivered')
    return {
      title: t(
        '{parcel, plural, =0 {What did she pay for the parcel?} other {What did she pay for parcel #?}}',
        { parcel: place },
      ),
      label: t('Paid at the door'),
      help: unsure
        ? t(
            'Look at the label or the courier’s COD report. Type 0 if she paid nothing at the door.',
          )
        : t(
            'Change this only if the customer paid another amount. If the courier sent you less than she paid, leave it.',
          ),
    };
  const owed = Math.max(0, minus(dueAtDoorOf(order), minus(carriedOf(order), collect)));
  return {
    title: t(
      '{parcel, plural, =0 {What will the courier collect for the parcel?} other {What will the courier collect for parcel #?}}',
      { parcel: place },
    ),
    label: t('The courier will collect'),
    help: unsure
      ? t('Look at the label or the courier’s website. Type 0 if it is not a COD parcel.')
      : sentences(
          t('Ask the courier first. Saving this does not tell them.'),
          owed < collect &&
            (owed > 0
              ? t('The customer owes only {amount} for it.', { amount: formatRupees(owed) })
              : t('The customer owes nothing for it.')),
        ),
  };
}

function CashForm(props: ParcelProps): ReactElement {
  const { order, parcel, onClose } = props;
  const key = useAttemptKey();
  const { title, label, help } = wordsFor(order, parcel);
  const known = parcel.shipment?.status === 'delivered' ? parcel.collected : parcel.collect;
  const draft = useDraft({ amount: parcel.unsure ? '' : toTyped(known) });
  return (
    <FormDialog
      title={title}
      action={t('Save amount')}
      draft={draft}
      check={({ amount }) => ({ amount: checkNumber(amount, msg('amount')) })}
      save={({ amount }) =>
        stateParcelCash(order, parcel.key, { amount: parseNumber(amount) }, key)
      }
      onClose={onClose}
    >
      <p>{help}</p>
      <MoneyInput label={label} aria-required {...draft.field('amount')} />
      {!parcel.unsure && parcel.courierOwes + parcel.writtenOff > 0 && <WriteOff {...props} />}
    </FormDialog>
  );
}

/** The seller's word on the cash of a parcel that has left. */
export function ParcelCashDialog(props: OrderDialogProps): ReactElement | null {
  const parcel = parcelsOf(props.order).find(({ key }) => key === props.about);
  return parcel ? <CashForm {...props} parcel={parcel} /> : null;
}
