import { t } from '@pallu/messages';
import type { CategoryImport } from '@pallu/sdk';
import { Card, FilePickButton, Notice } from '@pallu/ui/office';
import { type ReactElement, useState } from 'react';
import { useAction } from '../../../components/use-action';
import { importCategories } from '../../../data/categories';

function summary({ created, updated, failed }: CategoryImport): string {
  return updated > 0
    ? t('{created} categories added, {failed} failed, {updated} updated', {
        created,
        failed: failed.length,
        updated,
      })
    : t('{created} categories added, {failed} failed', { created, failed: failed.length });
}

export function CategoryUpload(): ReactElement {
  const [remarks, setRemarks] = useState<string[]>([]);
  const upload = useAction(
    async (file: File) => {
      setRemarks([]);
      const result = await importCategories(file);
      setRemarks([
        ...result.failed.map(({ row, message }) => t('Row {row}: {message}', { row, message })),
        ...result.warnings.map(({ message }) => message),
      ]);
      return result;
    },
    { done: summary, failed: t('Upload failed') },
  );

  return (
    <Card
      title={t('Many at once')}
      description={t('A sheet with two columns: name, and image for the picture’s web address.')}
    >
      <div>
        <FilePickButton accept=".csv,.xlsx" busy={upload.busy} onPick={upload.run}>
          {t('Bulk Upload via CSV')}
        </FilePickButton>
      </div>
      {remarks.length > 0 && (
        <Notice tone="warning">
          {remarks.map((remark) => (
            <p key={remark}>{remark}</p>
          ))}
        </Notice>
      )}
    </Card>
  );
}
