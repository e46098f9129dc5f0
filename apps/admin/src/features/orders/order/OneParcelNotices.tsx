import { Button } from '@mantine/core';
import { t } from '@pallu/messages';
import type { StaffOrder } from '@pallu/sdk';
import { Notice } from '@pallu/ui/office';
import type { ReactElement } from 'react';
import { useAction } from '../../../components/use-action';
import { setParcelWaiting } from '../../../data/merging';
import type { OpenDialog } from './dialogs';

/** What might travel with it: the customer's other orders, or her next one. */
export function OneParcelNotices({
  order,
  onOpen,
}: {
  order: StaffOrder;
  onOpen: OpenDialog;
}): ReactElement {
  const lift = useAction(() => setParcelWaiting(order, false));
  return (
    <>
      {order.waits && (
        <Notice tone="warning">
          {t('The customer asked that this parcel wait for her next order.')}
          <Button
            variant="default"
            size="compact-sm"
            loading={lift.busy}
            onClick={() => lift.run()}
          >
            {t('Stop waiting')}
          </Button>
        </Notice>
      )}
      {order.hasOtherUnsent && (
        <Notice>
          {t('She has another order that has not left.')}
          <Button variant="default" size="compact-sm" onClick={() => onOpen('merge')}>
            {t('Merge orders')}
          </Button>
        </Notice>
      )}
    </>
  );
}
