import { say, t } from '@pallu/messages';
import { formatRupees } from '@pallu/rules';
import type { QueueRow, Today } from '@pallu/sdk';
import { EmptyState } from '@pallu/ui';
import { Card, Notice } from '@pallu/ui/office';
import { type ReactElement, useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { useBulk } from '../../../components/shipping/use-bulk';
import { dotted } from '../../../data/words';
import { HandOver } from './HandOver';
import { OwnSteps } from './OwnSteps';
import { busyQueues, keyOf, type QueueName, QUEUES, totalOf } from './queues';
import { QueueView } from './QueueView';
import classes from './Today.module.css';

/** Where a queue's orders go next. */
const NEXT: Partial<Record<QueueName, QueueName>> = {
  payments: 'toPack',
  toStitch: 'toPack',
  toPack: 'toHandOver',
  onTheWay: 'cash',
};

export function DaysWork({ today }: { today: Today }): ReactElement {
  const [params, setParams] = useSearchParams();
  const busy = busyQueues(today);
  // The queue stays put when another fills, or a tap meant for one would land on the other.
  const [first, setFirst] = useState(busy[0]);
  if (!first && busy[0]) setFirst(busy[0]);
  const asked =
    (Object.keys(QUEUES) as QueueName[]).find((each) => each === params.get('queue')) ?? first;
  const name = asked && busy.includes(asked) ? asked : undefined;
  const [selection, setSelection] = useState<{ name?: QueueName; keys: string[] }>({ keys: [] });
  const bulk = useBulk();

  const { rows = [], more = false } = name ? today.queues[name] : {};
  const show = (queue: QueueName): void => setParams({ queue }, { replace: true });
  const list = {
    rows,
    bulk,
    selected:
      selection.name === name ? rows.filter((row) => selection.keys.includes(keyOf(row))) : [],
    onSelect: (chosen: QueueRow[]) => setSelection({ name, keys: chosen.map(keyOf) }),
    onEnd(done: QueueRow[]) {
      setSelection({ keys: [] });
      const next = name && NEXT[name];
      if (next && done.length === rows.length) show(next);
    },
  };

  return (
    <>
      {busy.length > 0 && (
        <div role="group" aria-label={t('Queues')} className={classes.tabs}>
          {busy.map((each) => (
            <button
              key={each}
              type="button"
              aria-pressed={each === name}
              data-urgent={each === 'problems' || undefined}
              onClick={() => show(each)}
            >
              <span className="figures">
                {today.queues[each].rows.length}
                {today.queues[each].more && '+'}
              </span>{' '}
              {say(QUEUES[each].label)}
            </button>
          ))}
        </div>
      )}
      {name ? (
        <Card
          title={say(QUEUES[name].label)}
          description={dotted(
            totalOf(rows) > 0 && t('Total {amount}', { amount: formatRupees(totalOf(rows)) }),
            QUEUES[name].hint,
          )}
        >
          {more && (
            <Notice>{t('These are the oldest. The rest follow as you finish them.')}</Notice>
          )}
          {name === 'toHandOver' ? (
            <HandOver today={today} {...list} />
          ) : (
            <QueueView key={name} name={name} {...list} />
          )}
        </Card>
      ) : (
        <Card>
          {busy.length > 0 ? (
            <EmptyState title={t('That is done')} description={t('Choose another queue above.')} />
          ) : (
            <EmptyState
              title={t('Nothing is waiting')}
              description={t('New orders appear here the moment that they are placed.')}
            />
          )}
        </Card>
      )}
      {today.toUndo.length > 0 && <OwnSteps toUndo={today.toUndo} />}
      {bulk.sheet}
    </>
  );
}
