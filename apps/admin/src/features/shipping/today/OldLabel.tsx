import { Button } from '@mantine/core';
import { say, t } from '@pallu/messages';
import type { QueueRow } from '@pallu/sdk';
import type { ReactElement } from 'react';
import { LABEL_FAULTS } from '../../../data/order-words';
import classes from './Today.module.css';
import { isStopped } from './queues';

export interface LabelActions {
  onPrint: (row: QueueRow) => void;
  /** Only for a packed parcel, and only for someone who may overrule its label. */
  onSendOld?: (row: QueueRow) => void;
}

export function OldLabel({
  row,
  onPrint,
  onSendOld,
}: LabelActions & { row: QueueRow }): ReactElement | null {
  if (!row.labelOutdated || isStopped(row)) return null;
  return (
    <>
      <p className={`small ${classes.stop}`}>
        {t('Old label.')} {say(LABEL_FAULTS[row.labelOutdated])}
      </p>
      <div className="inline">
        <Button variant="default" size="compact-sm" onClick={() => onPrint(row)}>
          {t('Print again')}
        </Button>
        {onSendOld && (
          <Button variant="subtle" size="compact-sm" onClick={() => onSendOld(row)}>
            {t('Send with the old label')}
          </Button>
        )}
      </div>
    </>
  );
}
