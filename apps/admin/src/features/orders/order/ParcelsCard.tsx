import { Button } from '@mantine/core';
import { msg, type Phrase, say, t } from '@pallu/messages';
import { describeSome } from '@pallu/rules';
import type { StaffOrder } from '@pallu/sdk';
import { Card, Row, Rows, Sheet, useConfirm } from '@pallu/ui/office';
import { type ReactElement, useState } from 'react';
import { useAction } from '../../../components/use-action';
import { ORDER_STATES } from '../../../data/order-words';
import { takeStep } from '../../../data/orders';
import { dotted } from '../../../data/words';
import type { OpenDialog } from './dialogs';
import { parcelsOf } from './parcels';
import { DELIVERED, UNDO } from './questions';

type Step = StaffOrder['parcels'][number]['steps'][number];

const LABELS: Record<Step | 'tracking' | 'print', Phrase> = {
  pack: msg('Mark packed'),
  dispatch: msg('Dispatch'),
  deliver: msg('It was delivered'),
  refuse: msg('It was refused'),
  undo: msg('Undo the last step'),
  tracking: msg('Change tracking'),
  print: msg('Print its label and bill'),
};

/** Each parcel with its own steps, and the way to correct one that was taken in error. */
export function ParcelsCard({
  order,
  onOpen,
}: {
  order: StaffOrder;
  onOpen: OpenDialog;
}): ReactElement | null {
  const [chosenId, setChosenId] = useState<string>();
  const confirm = useConfirm();
  const move = useAction((request: { step: Step; shipmentId?: string }) =>
    takeStep(order, request),
  );
  if (order.shipments.length === 0) return null;
  const isOne = order.parcels.length === 1;
  const chosen = order.parcels.find(({ shipmentId }) => shipmentId === chosenId);
  const isPrintable = order.shipments.some(
    ({ _id, status }) => _id === chosenId && (status === 'packed' || status === 'in-transit'),
  );

  function start(step: keyof typeof LABELS): void {
    setChosenId(undefined);
    if (step === 'dispatch' || step === 'refuse' || step === 'tracking' || step === 'print')
      onOpen(step, chosenId);
    else
      confirm(step === 'undo' ? UNDO : DELIVERED, () => move.run({ step, shipmentId: chosenId }));
  }

  const sheet = chosen && (
    <Sheet title={t('This parcel')} onClose={() => setChosenId(undefined)}>
      {[...chosen.steps, 'tracking' as const, ...(isPrintable ? ['print' as const] : [])].map(
        (step) => (
          <Button key={step} variant="default" onClick={() => start(step)}>
            {say(LABELS[step])}
          </Button>
        ),
      )}
    </Sheet>
  );
  if (isOne) {
    return order.parcels[0]?.steps.length === 0 ? null : (
      <div>
        <Button
          variant="subtle"
          size="compact-sm"
          loading={move.busy}
          onClick={() => setChosenId(order.shipments[0]?._id)}
        >
          {t('Correct a mistaken step')}
        </Button>
        {sheet}
      </div>
    );
  }
  return (
    <Card title={t('Parcels')}>
      <Rows>
        {parcelsOf(order).map(({ key, shipment: parcel, lines, slip, steps }, index) => {
          const waiting =
            steps.length > 0 ? t('Still to pack') : t('Waiting for the return to arrive');
          return (
            <Row
              key={key}
              title={
                parcel
                  ? dotted(
                      t('Parcel {number}', { number: index + 1 }),
                      ORDER_STATES[parcel.status][0],
                    )
                  : waiting
              }
              aside={
                parcel ? (
                  <Button
                    variant="default"
                    size="compact-sm"
                    aria-label={t('Update parcel {number}', { number: index + 1 })}
                    onClick={() => setChosenId(parcel._id)}
                  >
                    {t('Update')}
                  </Button>
                ) : (
                  steps.length > 0 && (
                    <Button
                      variant="default"
                      size="compact-sm"
                      aria-label={t('Print what is still to pack')}
                      onClick={() => onOpen('print', key)}
                    >
                      {t('Print')}
                    </Button>
                  )
                )
              }
            >
              <p>{describeSome(order, lines)}</p>
              <p>
                {dotted(
                  parcel?.courier,
                  parcel?.trackingNumber,
                  parcel?.status !== 'delivered' && slip,
                )}
              </p>
            </Row>
          );
        })}
      </Rows>
      {sheet}
    </Card>
  );
}
