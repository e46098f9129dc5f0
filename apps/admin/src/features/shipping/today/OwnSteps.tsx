import { Button } from '@mantine/core';
import { t } from '@pallu/messages';
import type { Today } from '@pallu/sdk';
import { Row, Rows, Sheet } from '@pallu/ui/office';
import { type ReactElement, useState } from 'react';
import { nameOf } from '../../../components/shipping/use-bulk';
import { useAction } from '../../../components/use-action';
import { undoOwnStep } from '../../../data/today';
import { dotted } from '../../../data/words';
import { keyOf } from './queues';

/** A packer cannot open an order, so takes back a mistaken step here. */
export function OwnSteps({ toUndo }: Pick<Today, 'toUndo'>): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  const undo = useAction(undoOwnStep, { done: t('Step undone') });
  return (
    <div>
      <Button variant="subtle" onClick={() => setOpen(true)}>
        {t('Undo a step')}
      </Button>
      {isOpen && (
        <Sheet title={t('Your latest steps')} onClose={close}>
          <Rows>
            {toUndo.map((row) => (
              <Row
                key={keyOf(row)}
                title={nameOf(row)}
                aside={
                  <Button
                    variant="default"
                    aria-label={t('Undo {order}', { order: nameOf(row) })}
                    disabled={undo.busy}
                    onClick={() => undo.run(row, close)}
                  >
                    {t('Undo')}
                  </Button>
                }
              >
                {dotted(row.note, row.trackingNumber, row.contents)}
              </Row>
            ))}
          </Rows>
        </Sheet>
      )}
    </div>
  );
}
