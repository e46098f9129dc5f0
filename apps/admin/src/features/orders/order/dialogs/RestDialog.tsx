import { t } from '@pallu/messages';
import { formatRupees } from '@pallu/rules';
import { FormDialog } from '@pallu/ui/office';
import type { ReactElement } from 'react';
import { RestChoice } from '../../../../components/RestChoice';
import { useDraft } from '../../../../components/use-draft';
import { correctOrder } from '../../../../data/orders';
import type { OrderDialogProps } from './props';

export function RestDialog({ order, onClose }: OrderDialogProps): ReactElement {
  const draft = useDraft({ restOnDelivery: order.restOnDelivery });
  return (
    <FormDialog
      title={t('{amount} is still to be paid', { amount: formatRupees(order.payable) })}
      action={t('Save')}
      draft={draft}
      save={(values) => correctOrder(order, values)}
      onClose={onClose}
    >
      <RestChoice
        question={t('How will she pay it?')}
        onDelivery={draft.values.restOnDelivery}
        rule={order.codRefusal}
        onChange={(restOnDelivery) => draft.set({ restOnDelivery })}
      />
    </FormDialog>
  );
}
