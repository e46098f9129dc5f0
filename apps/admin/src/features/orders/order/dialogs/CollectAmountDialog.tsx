import { msg, t } from '@pallu/messages';
import { FormDialog, MoneyInput } from '@pallu/ui/office';
import type { ReactElement } from 'react';
import { useDraft } from '../../../../components/use-draft';
import { correctOrder } from '../../../../data/orders';
import { checkNumber, parseNumber, toTyped } from '../../../../data/typed-values';
import type { OrderDialogProps } from './props';

export function CollectAmountDialog({ order, onClose }: OrderDialogProps): ReactElement {
  const draft = useDraft({ collectAmount: toTyped(order.resale?.collectAmount) });
  return (
    <FormDialog
      title={t('Change amount')}
      action={t('Save')}
      draft={draft}
      check={({ collectAmount }) => ({ collectAmount: checkNumber(collectAmount, msg('amount')) })}
      save={({ collectAmount }) =>
        correctOrder(order, { collectAmount: parseNumber(collectAmount) })
      }
      onClose={onClose}
    >
      <MoneyInput
        label={t('Amount to collect')}
        description={t('With 0, the reseller pays you first.')}
        {...draft.field('collectAmount')}
      />
    </FormDialog>
  );
}
