import { Button, NativeSelect } from '@mantine/core';
import { t } from '@pallu/messages';
import { Sheet } from '@pallu/ui/office';
import { IconBarcode } from '@tabler/icons-react';
import { type ReactElement, useState } from 'react';
import { fetchTags } from '../data/counter';
import { DownloadButton } from './DownloadButton';

const ON_A_SHEET = Array.from({ length: 24 }, (_, used) => String(used));

export function PrintTagsButton({ productIds }: { productIds: string[] }): ReactElement {
  const [open, setOpen] = useState(false);
  const [used, setUsed] = useState('0');
  return (
    <>
      <Button
        variant="default"
        leftSection={<IconBarcode size={18} />}
        onClick={() => setOpen(true)}
      >
        {t('Price tags')}
      </Button>
      {open && (
        <Sheet title={t('Price tags')} onClose={() => setOpen(false)}>
          <p>
            {t(
              'One tag for each piece in stock, with its price and a barcode. Print at actual size.',
            )}
          </p>
          <DownloadButton fetchFile={() => fetchTags({ productIds, paper: '50x25' })}>
            {t('Label printer, 50 × 25 mm')}
          </DownloadButton>
          <DownloadButton
            fetchFile={() => fetchTags({ productIds, paper: 'a4', used: Number(used) })}
          >
            {t('A4 sheet of 24 labels')}
          </DownloadButton>
          <NativeSelect
            label={t('Labels already used on the first sheet')}
            data={ON_A_SHEET}
            value={used}
            onChange={({ target }) => setUsed(target.value)}
          />
        </Sheet>
      )}
    </>
  );
}
