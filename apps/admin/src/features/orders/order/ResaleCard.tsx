import { Button } from '@mantine/core';
import { t } from '@pallu/messages';
import { formatRupees } from '@pallu/rules';
import type { StaffOrder } from '@pallu/sdk';
import { Facts } from '@pallu/ui';
import { Card } from '@pallu/ui/office';
import type { ReactElement } from 'react';
import type { OpenDialog } from './dialogs';

export function ResaleCard({
  order: { resale, status, shipments },
  onOpen,
}: {
  order: StaffOrder;
  onOpen: OpenDialog;
}): ReactElement | null {
  if (!resale) return null;
  const isUnsent =
    ['processing', 'packed'].includes(status) &&
    shipments.every((each) => each.status === 'packed');
  return (
    <Card
      title={t('Reseller')}
      action={
        isUnsent && (
          <Button variant="subtle" size="compact-sm" onClick={() => onOpen('collect-amount')}>
            {t('Change amount')}
          </Button>
        )
      }
    >
      <Facts
        facts={{
          [t('Name on her parcels')]: resale.sender,
          [t('Amount to collect')]: formatRupees(resale.collectAmount),
          [t('Margin')]: formatRupees(resale.margin),
        }}
      />
      {isUnsent && (
        <p className="muted small">
          {t(
            'The label that you print here does not name your shop. A courier’s own label, messages and tracking page still do, and can show her price.',
          )}
        </p>
      )}
    </Card>
  );
}
