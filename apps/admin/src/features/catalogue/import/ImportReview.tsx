import { Button, Checkbox } from '@mantine/core';
import type { ProductImport } from '@pallu/sdk/admin';
import { LoadingState } from '@pallu/ui';
import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { ActionBar } from '../../../components/ActionBar';
import { Card } from '../../../components/Card';
import { Notice } from '../../../components/Notice';
import { useUnsavedWork } from '../../../components/unsaved-work';
import { messageOf } from '../../../data/errors';
import {
  type ImportChoices,
  importPreviewQuery,
  importProducts,
  type ImportProgress,
} from '../../../data/imports';
import { counted } from '../../../data/words';
import { ColumnMapper } from './ColumnMapper';
import { ImportReport } from './ImportReport';

const FORMATS = {
  shopify: 'Read as a Shopify export.',
  woocommerce: 'Read as a WooCommerce export.',
  sheet: 'Read as a sheet of products.',
};

interface ImportReviewProps {
  picked: { file: File; pickedAt: number };
  onCancel: () => void;
  onImported: (report: ProductImport) => void;
}

/** Shows what a file would do, under the seller's choices, and then does it. */
export function ImportReview({ picked, onCancel, onImported }: ImportReviewProps): ReactElement {
  const { file } = picked;
  const [choices, setChoices] = useState<ImportChoices>({
    keepAllPictures: false,
    copyPictures: false,
  });
  const [mapping, setMapping] = useState(false);
  const [progress, setProgress] = useState<ImportProgress>({ stage: 'Sending', fraction: 0 });
  const preview = useQuery(importPreviewQuery(picked, choices));
  const run = useMutation({
    mutationFn: () => importProducts(file, choices, setProgress),
    onSuccess: onImported,
  });
  useUnsavedWork(run.isPending);

  const report = preview.data && 'report' in preview.data ? preview.data.report : undefined;
  const unmatched =
    preview.data && 'unmatched' in preview.data ? preview.data.unmatched : undefined;
  const columns =
    unmatched ?? (report && { columns: report.columns, mapping: report.mapping ?? {} });
  const count = report ? report.created + report.updated : 0;
  const choose = (changes: Partial<ImportChoices>): void => setChoices({ ...choices, ...changes });

  return (
    <>
      <Card
        title={file.name}
        description={report && FORMATS[report.format]}
        action={
          report?.format === 'sheet' &&
          !choices.mapping && (
            <Button
              variant="subtle"
              size="compact-sm"
              aria-expanded={mapping}
              onClick={() => setMapping(!mapping)}
            >
              Match columns
            </Button>
          )
        }
      >
        {preview.isPending && <LoadingState />}
        {preview.isError && <Notice tone="bad">{messageOf(preview.error)}</Notice>}
        {unmatched && <Notice>Please say which columns hold the name and the price.</Notice>}
        {columns && (mapping || unmatched || choices.mapping) && (
          <ColumnMapper
            file={file}
            columns={columns.columns}
            mapping={choices.mapping ?? columns.mapping}
            onChange={(chosen) => choose({ mapping: chosen })}
          />
        )}
      </Card>
      {report && (
        <ImportReport report={report} done={false}>
          <Card title="Pictures">
            {(report.extraImagesNeeded !== null || choices.keepAllPictures) && (
              <Checkbox
                label="Keep all pictures"
                description={`Some products have more than your shop allows. This raises the limit${report.extraImagesNeeded ? ` to ${report.extraImagesNeeded} extra pictures` : ''}.`}
                checked={choices.keepAllPictures}
                onChange={({ target }) => choose({ keepAllPictures: target.checked })}
              />
            )}
            <Checkbox
              label="Copy pictures into my shop"
              description="Otherwise they stay links, which stop working if the site they are on closes."
              checked={choices.copyPictures}
              onChange={({ target }) => choose({ copyPictures: target.checked })}
            />
          </Card>
        </ImportReport>
      )}
      <ActionBar failure={run.isError ? `Bulk upload failed: ${messageOf(run.error)}` : undefined}>
        <Button variant="default" disabled={run.isPending} onClick={onCancel}>
          Other file
        </Button>
        <Button
          disabled={count === 0 || preview.isFetching || run.isPending}
          onClick={() => run.mutate()}
        >
          <span aria-live="polite">
            {run.isPending
              ? `${progress.stage} ${Math.round(progress.fraction * 100)}%`
              : preview.isFetching
                ? 'Checking...'
                : `Import ${counted(count, 'product')}`}
          </span>
        </Button>
      </ActionBar>
    </>
  );
}
