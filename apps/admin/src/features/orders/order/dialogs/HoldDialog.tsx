import { TextInput } from '@mantine/core';
import { msg, t } from '@pallu/messages';
import { checkFilled, DAY } from '@pallu/rules';
import { FormDialog } from '@pallu/ui/office';
import type { ReactElement } from 'react';
import { useDraft } from '../../../../components/use-draft';
import { fromIndiaTime, toIndiaTime } from '../../../../data/days';
import { correctOrder } from '../../../../data/orders';
import type { OrderDialogProps } from './props';

export function HoldDialog({ order, onClose }: OrderDialogProps): ReactElement {
  const draft = useDraft({
    holdUntil: toIndiaTime(Date.parse(order.holdUntil ?? order.createdAt) + DAY),
  });
  return (
    <FormDialog
      title={t('Extend booking')}
      action={t('Save date')}
      draft={draft}
      check={({ holdUntil }) => ({ holdUntil: checkFilled(holdUntil, msg('time')) })}
      save={({ holdUntil }) => correctOrder(order, { holdUntil: fromIndiaTime(holdUntil) })}
      onClose={onClose}
    >
      <TextInput label={t('Booked till')} type="datetime-local" {...draft.field('holdUntil')} />
    </FormDialog>
  );
}
