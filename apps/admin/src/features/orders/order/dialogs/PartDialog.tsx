import { t } from '@pallu/messages';
import { FormDialog } from '@pallu/ui/office';
import type { ReactElement } from 'react';
import { useDraft } from '../../../../components/use-draft';
import { useAttemptKey } from '../../../../data/attempt-key';
import { takeStep } from '../../../../data/orders';
import { PickFields } from './PickFields';
import { checkPicks, pickablesOf, toPicked } from './picks';
import type { OrderDialogProps } from './props';

export function PartDialog({ order, onClose }: OrderDialogProps): ReactElement {
  const key = useAttemptKey();
  const draft = useDraft({
    items: pickablesOf(
      order,
      ({ lineId }) => order.readyToPack.find((each) => each.lineId === lineId)?.quantity ?? 0,
    ),
  });
  return (
    <FormDialog
      title={t('What goes in this parcel?')}
      action={t('Pack these')}
      draft={draft}
      check={({ items }) => ({ items: checkPicks(items, t('Please choose what goes now.')) })}
      save={({ items }) =>
        takeStep(
          order,
          {
            step: 'pack',
            lines: toPicked(items).map(({ lineId, quantity }) => ({ lineId, quantity })),
          },
          key,
        )
      }
      onClose={onClose}
    >
      <PickFields items={draft.values.items} onChange={(items) => draft.set({ items })} />
      <p className="muted small">
        {t('The rest waits for a later parcel. Each label shows its own cash to collect.')}
      </p>
    </FormDialog>
  );
}
