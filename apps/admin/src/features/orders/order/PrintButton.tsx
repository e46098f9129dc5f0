import { Button } from '@mantine/core';
import { t } from '@pallu/messages';
import type { StaffOrder } from '@pallu/sdk';
import { IconPrinter } from '@tabler/icons-react';
import { type ReactElement, useState } from 'react';
import { PrintDialog } from './dialogs/PrintDialog';
import { mustPayFirst, parcelsToPrint } from './parcels';

export function PrintButton({ order }: { order: StaffOrder }): ReactElement | null {
  const [printing, setPrinting] = useState(false);
  if (parcelsToPrint(order).length === 0 || mustPayFirst(order)) return null;
  return (
    <>
      <Button
        variant="default"
        leftSection={<IconPrinter size={18} />}
        onClick={() => setPrinting(true)}
      >
        {t('Print')}
      </Button>
      {printing && <PrintDialog order={order} onClose={() => setPrinting(false)} />}
    </>
  );
}
