import { Checkbox } from '@mantine/core';
import { t } from '@pallu/messages';
import type { StaffOrder } from '@pallu/sdk';
import { FormDialog } from '@pallu/ui/office';
import type { ReactElement } from 'react';
import { useDraft } from '../../../../components/use-draft';
import { useAttemptKey } from '../../../../data/attempt-key';
import { returnLines } from '../../../../data/orders';
import { parcelsThatAre } from '../parcels';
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

/** Only of pieces whose parcel's cash has not all come: otherwise she did pay for them. */
function couldBeUnpaid(order: StaffOrder, picked: { lineId: string }[]): boolean {
  const pieces = parcelsThatAre(order, 'delivered').flatMap(({ lines, courierOwes, writtenOff }) =>
    courierOwes + writtenOff > 0 ? lines.map(({ lineId }) => lineId) : [],
  );
  const lines = order.products.flatMap((line) =>
    pieces.includes(line.lineId) ? [line, ...line.addOns] : [],
  );
  return (
    picked.length > 0 && picked.every((pick) => lines.some(({ lineId }) => lineId === pick.lineId))
  );
}

export function ReturnDialog({ order, onClose }: OrderDialogProps): ReactElement {
  const key = useAttemptKey();
  const draft = useDraft({
    items: pickablesOf(order, (line) => line.returnable, awaitedIn(order)),
    atDoor: false,
  });
  const lines = toPicked(draft.values.items);
  const asksAtDoor = couldBeUnpaid(order, lines);
  const atDoor = asksAtDoor && draft.values.atDoor;
  return (
    <FormDialog
      title={t('What has come back?')}
      action={t('Take it back')}
      draft={draft}
      check={({ items }) => ({ items: checkPicks(items, t('Please choose what has come back.')) })}
      save={() => returnLines(order, { lines, atDoor }, key)}
      onClose={onClose}
    >
      <PickFields
        items={draft.values.items}
        withCondition
        onChange={(items) => draft.set({ items })}
      />
      {asksAtDoor && (
        <Checkbox
          label={t('She handed it back at the door, and did not pay for it')}
          {...draft.toggle('atDoor')}
        />
      )}
      <p className="muted small">
        {atDoor
          ? t('The COD pending goes down by its price. You owe her nothing for it.')
          : t('No money moves yet. The order then shows what you owe.')}
      </p>
    </FormDialog>
  );
}
