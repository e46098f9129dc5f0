import { Button } from '@mantine/core';
import { t } from '@pallu/messages';
import type { QueueRow, Today } from '@pallu/sdk';
import { ActionBar, useConfirm } from '@pallu/ui/office';
import type { ReactElement } from 'react';
import { useBulk } from '../../../components/shipping/use-bulk';
import { MAIN_ACTIONS } from './main-actions';
import type { QueueName } from './queues';
import { useHandOver } from './use-hand-over';

/** Money is confirmed on Today, where each amount and reference is shown. */
const STEPS = ['toStitch', 'toPack', 'toCollect', 'onTheWay'] as const;

interface TickedOrdersProps {
  today: Today;
  ids: string[];
  /** With the orders that an action was done to. */
  onDone: (ids: string[]) => void;
}

/** Today's actions, for orders that are ticked in a list. Each acts on those that wait in its queue. */
export function TickedOrders({ today, ids, onDone }: TickedOrdersProps): ReactElement {
  const bulk = useBulk();
  const confirm = useConfirm();
  const ticked = (name: QueueName): QueueRow[] =>
    today.queues[name].rows.filter(({ id }) => ids.includes(id));
  const onEnd = (done: QueueRow[]): void => onDone(done.map(({ id }) => id));
  const packed = ticked('toHandOver');
  const handOver = useHandOver(today, { rows: packed, selected: packed, bulk, onEnd });
  const toPrint = [...ticked('toStitch'), ...ticked('toPack'), ...packed];
  const actions = STEPS.filter((name) => ticked(name).length > 0).map((name) =>
    MAIN_ACTIONS[name](ticked(name)),
  );

  return (
    <>
      {ids.length > 0 && (
        <ActionBar note={t('{count} selected', { count: ids.length })}>
          {toPrint.length + actions.length === 0 && (
            <p>{t('These have nothing to pack or send.')}</p>
          )}
          {toPrint.length > 0 && (
            <Button
              variant="default"
              px="sm"
              onClick={() => handOver.open({ sheet: 'print', rows: toPrint })}
            >
              {t('Print')}
            </Button>
          )}
          {handOver.buttons}
          {actions.map(({ label, question, ...action }) => {
            const run = (): void => bulk.run({ ...action, onEnd });
            return (
              <Button
                key={label}
                px="sm"
                onClick={() => (question ? confirm(question, run) : run())}
              >
                {label}
              </Button>
            );
          })}
        </ActionBar>
      )}
      {handOver.sheets}
      {bulk.sheet}
    </>
  );
}
