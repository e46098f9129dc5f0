import type { StaffOrder } from '@pallu/sdk';
import type { ReactElement } from 'react';
import { FormDialog } from '../../../../components/FormDialog';
import { useDraft } from '../../../../components/use-draft';
import { useAttemptKey } from '../../../../data/attempt-key';
import { returnLines } from '../../../../data/orders';
import { PickFields } from './PickFields';
import { checkPicks, pickablesOf, toPicked } from './picks';
import type { OrderDialogProps } from './props';

/** A refused parcel comes back whole, with its add-ons. So does what an exchange or a request named. */
function awaitedIn({
  products,
  shipments,
  returnRequests,
}: StaffOrder): { lineId: string; quantity: number }[] {
  const refused = shipments.flatMap(({ status, lines }) => (status === 'refused' ? lines : []));
  return [
    ...products
      .flatMap((line) => [line, ...line.addOns])
      .flatMap(({ lineId, expected }) => (expected > 0 ? { lineId, quantity: expected } : [])),
    ...refused,
    ...products.flatMap(({ lineId, addOns }) =>
      refused.some((each) => each.lineId === lineId) ? addOns : [],
    ),
    ...returnRequests.flatMap(({ status, lines }) => (status === 'accepted' ? lines : [])),
  ];
}

export function ReturnDialog({ order, onClose }: OrderDialogProps): ReactElement {
  const key = useAttemptKey();
  const draft = useDraft({
    items: pickablesOf(order, (line) => line.returnable, awaitedIn(order)),
  });
  return (
    <FormDialog
      title="What has come back?"
      action="Take it back"
      draft={draft}
      check={({ items }) => ({ items: checkPicks(items, 'Please choose what has come back.') })}
      save={({ items }) => returnLines(order, toPicked(items), key)}
      onClose={onClose}
    >
      <PickFields
        items={draft.values.items}
        withCondition
        onChange={(items) => draft.set({ items })}
      />
      <p className="muted small">No money moves yet. The order then shows what you owe.</p>
    </FormDialog>
  );
}
