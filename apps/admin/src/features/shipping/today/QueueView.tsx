import { Button } from '@mantine/core';
import { t } from '@pallu/messages';
import type { QueueRow } from '@pallu/sdk';
import { ActionBar, useConfirm } from '@pallu/ui/office';
import { IconFileSpreadsheet } from '@tabler/icons-react';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router-dom';
import { PrintSheet } from '../../../components/shipping/PrintSheet';
import type { Bulk } from '../../../components/shipping/use-bulk';
import { paths } from '../../../data/paths';
import { MAIN_ACTIONS } from './main-actions';
import { QueueList } from './QueueList';
import { useFoundAmounts } from './use-found-amounts';
import { useStatement } from './use-statement';

export interface QueueProps {
  rows: QueueRow[];
  selected: QueueRow[];
  onSelect: (rows: QueueRow[]) => void;
  bulk: Bulk;
  /** With the rows that have left the queue. */
  onEnd: (done: QueueRow[]) => void;
}

export function QueueView({
  name,
  bulk,
  onEnd,
  ...list
}: QueueProps & { name: keyof typeof MAIN_ACTIONS }): ReactElement {
  const { selected } = list;
  const confirm = useConfirm();
  const [printing, setPrinting] = useState<QueueRow[]>();
  const statement = useStatement(list.rows, selected, list.onSelect);
  const { found, fieldOf } = useFoundAmounts(selected, list.onSelect, statement.named);
  const { label, question, ...action } = MAIN_ACTIONS[name](found ?? selected);
  const run = (): void => bulk.run({ ...action, onEnd });
  const tools = (name === 'cash' || name === 'onTheWay') && (
    <Button
      component={Link}
      to={paths.courierCash}
      variant="default"
      size="compact-md"
      leftSection={<IconFileSpreadsheet size={18} />}
    >
      {t('COD report')}
    </Button>
  );

  return (
    <>
      {statement.outcome}
      <QueueList
        {...list}
        tools={name === 'payments' ? statement.button : tools}
        footOf={(row) =>
          name === 'payments' && (
            <>
              {statement.findingOf(row)}
              {fieldOf(row)}
            </>
          )
        }
        asideOf={statement.screenshotOf}
        onPrint={(row) => setPrinting([row])}
      />
      {selected.length > 0 && (
        <ActionBar note={t('{count} selected', { count: selected.length })}>
          {(name === 'toPack' || name === 'toStitch') && (
            <Button variant="default" onClick={() => setPrinting(selected)}>
              {t('Print')}
            </Button>
          )}
          <Button
            disabled={!found || statement.isReading}
            onClick={() => (question ? confirm(question, run) : run())}
          >
            {label}
          </Button>
        </ActionBar>
      )}
      {printing && (
        <PrintSheet
          parcels={printing}
          isUnbookable={name === 'toCollect'}
          onClose={() => setPrinting(undefined)}
        />
      )}
    </>
  );
}
