import { t } from '@pallu/messages';
import { Card, Notice } from '@pallu/ui/office';
import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { DownloadButton } from '../../../components/DownloadButton';
import { messageOf } from '../../../data/errors';
import { createImportJob } from '../../../data/imports';
import { exportProducts } from '../../../data/products';
import { SheetDrop } from './SheetDrop';

export function FileChooser({ onPreviewed }: { onPreviewed: (id: string) => void }): ReactElement {
  const [sent, setSent] = useState(0);
  const send = useMutation({ mutationFn: (files: File[]) => createImportJob(files, setSent) });
  const progress =
    sent < 1
      ? t('Sending {percent}%', { percent: Math.round(sent * 100) })
      : t('Reading your files...');

  return (
    <>
      <Card
        title={t('Choose your files')}
        description={t(
          'Products, stock, customers, past orders and redirects, all at once. From Shopify, WooCommerce, Wix, Vyapar, Tally, Meta, a marketplace, or a sheet of your own. You will see a preview first.',
        )}
      >
        <SheetDrop
          label={t('Files to import')}
          disabled={send.isPending}
          onDrop={(files) => send.mutate(files, { onSuccess: ({ _id }) => onPreviewed(_id) })}
        >
          {send.isPending ? progress : t('Drop CSV, Excel or zip files here, or tap to choose')}
        </SheetDrop>
        {send.isError && <Notice tone="bad">{messageOf(send.error)}</Notice>}
      </Card>
      <Card
        title={t('Edit in a spreadsheet')}
        description={t(
          'Export your products, change them, save as “CSV UTF-8” or .xlsx, and import that file. Only the cells that you change count.',
        )}
      >
        <DownloadButton fetchFile={exportProducts}>{t('Export CSV')}</DownloadButton>
      </Card>
    </>
  );
}
