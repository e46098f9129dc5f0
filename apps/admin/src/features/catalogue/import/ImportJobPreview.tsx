import { Button, Checkbox } from '@mantine/core';
import { t } from '@pallu/messages';
import type { Move } from '@pallu/sdk/admin';
import { ActionBar, Card, Notice } from '@pallu/ui/office';
import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { useAction } from '../../../components/use-action';
import { messageOf } from '../../../data/errors';
import {
  addImportJobFiles,
  discardImportJob,
  type Mapping,
  type ImportJobChanges,
  removeImportJobFile,
  startImportJob,
  updateImportJob,
} from '../../../data/imports';
import { sentences } from '../../../data/words';
import { FilePreview } from './FilePreview';
import { SheetDrop } from './SheetDrop';
import { withInventory } from './with-inventory';
import { reportsOf, wordImport } from './words';

/** Shows what the files would do, under the seller's choices, and then starts them. */
export function ImportJobPreview({
  importJob,
  onLeave,
}: {
  importJob: Move;
  onLeave: () => void;
}): ReactElement {
  const { _id, files } = importJob;
  // Kept here, since a mutation reports a moment late, and a ticked box would spring back meanwhile.
  const [pending, setPending] = useState<ImportJobChanges>();
  const update = useMutation({
    mutationFn: (changes: ImportJobChanges) => updateImportJob(_id, changes),
    onSettled: () => setPending(undefined),
  });
  const add = useAction((more: File[]) => addImportJobFiles(_id, more));
  const remove = useAction((fileId: string) => removeImportJobFile(_id, fileId));
  const discard = useAction(() => discardImportJob(_id));
  const start = useMutation({ mutationFn: () => startImportJob(importJob) });
  const [edited, setEdited] = useState<Record<string, Mapping | undefined>>({});
  const isMatching = files.some((file) => edited[file._id]);
  const checking = pending !== undefined || add.busy || remove.busy;
  const busy = checking || start.isPending;
  const choices = { ...importJob.choices, ...pending };

  const reports = reportsOf(importJob).filter(({ created, updated }) => created + updated > 0);
  const [only, other] = reports;
  const action =
    only && !other
      ? wordImport(only.kind, only.created + only.updated)
      : t('{count, plural, one {Import # file} other {Import # files}}', { count: reports.length });
  const isRepeat =
    only && reports.every(({ created, updated, unchanged }) => created + updated === unchanged);
  const picturesNeeded = Math.max(0, ...reports.map((each) => each.extraImagesNeeded ?? 0));
  const failure = start.isError
    ? t('Bulk upload failed: {error}', { error: messageOf(start.error) })
    : update.error && messageOf(update.error);

  function choose(changes: ImportJobChanges): void {
    setPending(changes);
    update.mutate(changes);
  }

  return (
    <>
      <p className="muted" role="status">
        {start.isError
          ? t('It may have started. Trying again is safe, and adds nothing twice.')
          : t('This is a preview. Nothing has been changed yet.')}
      </p>
      {isRepeat && (
        <Notice>{t('Your shop has all of this already. Importing it again adds nothing.')}</Notice>
      )}
      {withInventory(files).map((file) => (
        <FilePreview
          key={file._id}
          file={file}
          busy={busy}
          edited={edited[file._id]}
          setEdited={(mapping) => setEdited({ ...edited, [file._id]: mapping })}
          onChoose={(chosen) => choose({ file: { _id: file._id, ...chosen } })}
          onRemove={() => remove.run(file._id)}
        />
      ))}
      {reports.some(({ products }) => products.some(({ image }) => image)) && (
        <Card title={t('Pictures')}>
          {(picturesNeeded > 0 || choices.keepAllPictures) && (
            <Checkbox
              label={t('Keep all pictures')}
              description={sentences(
                t('Some products have more than your shop allows.'),
                picturesNeeded
                  ? t('This raises the limit to {count} extra pictures.', { count: picturesNeeded })
                  : t('This raises the limit.'),
              )}
              checked={choices.keepAllPictures ?? false}
              onChange={({ target }) => !busy && choose({ keepAllPictures: target.checked })}
            />
          )}
          <Checkbox
            label={t('Copy pictures into my shop')}
            description={t(
              'Otherwise they stay links, which stop working if the site they are on closes.',
            )}
            checked={choices.copyPictures ?? false}
            onChange={({ target }) => !busy && choose({ copyPictures: target.checked })}
          />
        </Card>
      )}
      <SheetDrop label={t('More files')} disabled={busy} onDrop={(more) => add.run(more)}>
        {t('Add more files')}
      </SheetDrop>
      <ActionBar failure={failure ?? undefined}>
        <Button
          variant="default"
          disabled={busy || discard.busy}
          onClick={() => discard.run(undefined, onLeave)}
        >
          {t('Discard')}
        </Button>
        <Button disabled={!only || busy || isMatching} onClick={() => start.mutate()}>
          <span aria-live="polite">
            {checking
              ? t('Checking...')
              : isMatching
                ? t('Choose the columns first')
                : only
                  ? action
                  : t('Import')}
          </span>
        </Button>
      </ActionBar>
    </>
  );
}
