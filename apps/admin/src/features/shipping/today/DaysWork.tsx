import { say, t } from '@pallu/messages';
import { formatRupees } from '@pallu/rules';
import type { QueueRow, Today } from '@pallu/sdk';
import { EmptyState } from '@pallu/ui';
import { Card, Notice, WorkLine, WorkLines } from '@pallu/ui/office';
import { type ReactElement, type ReactNode, useRef, useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { useBulk } from '../../../components/shipping/use-bulk';
import { dotted } from '../../../data/words';
import { BookedList } from './BookedList';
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

interface DaysWorkProps {
  today: Today;
  /** False while it is only what this device remembers. */
  isFresh: boolean;
  /** More lines of work, which lead to other pages. */
  children: ReactNode;
}

export function DaysWork({ today, isFresh, children }: DaysWorkProps): ReactElement {
  const [params, setParams] = useSearchParams();
  const busy = busyQueues(today);
  // The queue stays put when another fills, or a tap meant for one would land on the other.
  const [first, setFirst] = useState<QueueName>();
  if (!first && isFresh && busy[0]) setFirst(busy[0]);
  const asked =
    (Object.keys(QUEUES) as QueueName[]).find((each) => each === params.get('queue')) ??
    first ??
    busy[0];
  const name = asked && busy.includes(asked) ? asked : undefined;
  const [selection, setSelection] = useState<{ name?: QueueName; keys: string[] }>({ keys: [] });
  // What she typed or picked beside a tick goes with the queue's view, so the tick goes too.
  if (selection.name && selection.name !== name) setSelection({ keys: [] });
  const bulk = useBulk();
  const opened = useRef<HTMLDivElement>(null);

  const { rows = [], more = false } = name ? today.queues[name] : {};
  const show = (queue: QueueName): void =>
    setParams({ queue }, { replace: true, preventScrollReset: true });
  const list = {
    rows,
    bulk,
    selected:
      selection.name === name ? rows.filter((row) => selection.keys.includes(keyOf(row))) : [],
    onSelect(chosen: QueueRow[]) {
      setFirst(first ?? name);
      setSelection({ name, keys: chosen.map(keyOf) });
    },
    onEnd(done: QueueRow[]) {
      setSelection({ keys: [] });
      const next = name && NEXT[name];
      if (next && done.length === rows.length) show(next);
    },
  };

  return (
    <div className={classes.work}>
      <WorkLines label={t('Queues')}>
        {busy.map((each) => (
          <WorkLine
            key={each}
            icon={QUEUES[each].icon}
            tone={QUEUES[each].tone}
            count={`${today.queues[each].rows.length}${today.queues[each].more ? '+' : ''}`}
            action={say(QUEUES[each].action)}
            isOpen={each === name}
            onOpen={() => {
              show(each);
              opened.current?.scrollIntoView({ block: 'start' });
            }}
          >
            {say(QUEUES[each].label)}
          </WorkLine>
        ))}
        {children}
      </WorkLines>
      <div
        ref={opened}
        className={`stack ${classes.opened}`}
        data-busy={busy.length > 0 || undefined}
      >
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
            ) : name === 'booked' ? (
              <BookedList rows={rows} />
            ) : (
              <QueueView key={name} name={name} {...list} />
            )}
          </Card>
        ) : (
          <Card>
            {busy.length > 0 ? (
              <EmptyState
                title={t('That is done')}
                description={t('Tap the next job in the list.')}
              />
            ) : (
              <EmptyState
                title={t('Nothing is waiting')}
                description={t('New orders appear here the moment that they are placed.')}
              />
            )}
          </Card>
        )}
        {today.toUndo.length > 0 && <OwnSteps toUndo={today.toUndo} />}
      </div>
      {bulk.sheet}
    </div>
  );
}
