import { Button } from '@mantine/core';
import { t } from '@pallu/messages';
import type { Today } from '@pallu/sdk';
import { ActionBar } from '@pallu/ui/office';
import type { ReactElement } from 'react';
import { useMay } from '../../../data/session';
import { QueueList } from './QueueList';
import type { QueueProps } from './QueueView';
import { useHandOver } from './use-hand-over';

export function HandOver({ today, ...queue }: QueueProps & { today: Today }): ReactElement {
  const { rows, selected, onSelect } = queue;
  const { tools, buttons, sheets, open } = useHandOver(today, queue);
  const mayOverrule = useMay('orders');
  return (
    <>
      <QueueList
        rows={rows}
        selected={selected}
        onSelect={onSelect}
        tools={tools}
        onPrint={(row) => open({ sheet: 'print', rows: [row] })}
        onSendOld={mayOverrule ? (row) => open({ sheet: 'old-label', rows: [row] }) : undefined}
      />
      {selected.length > 0 && (
        <ActionBar note={t('{count} selected', { count: selected.length })}>
          <Button
            variant="default"
            px="sm"
            onClick={() => open({ sheet: 'print', rows: selected })}
          >
            {t('Print')}
          </Button>
          {buttons}
        </ActionBar>
      )}
      {sheets}
    </>
  );
}
