import { NativeSelect } from '@mantine/core';
import { t } from '@pallu/messages';
import { MAX_LOT_PHOTOS } from '@pallu/rules';
import type { LotPiece } from '@pallu/sdk/admin';
import { Card, FileDrop, Notice, useConfirm, WorkProgress } from '@pallu/ui/office';
import { IconPhotoPlus } from '@tabler/icons-react';
import { type ReactElement, useState } from 'react';
import { toast } from 'react-hot-toast/headless';
import { useUnsavedWork } from '../../../components/unsaved-work';
import { useAction } from '../../../components/use-action';
import { sentences } from '../../../data/words';
import { countDescribed, type Grouping, intoPieces, regroup, type Shot, shotsOf } from './grouping';
import { identify } from './photo-files';
import { type UploadQueue, useQueueChanges } from './upload-queue';
import type { EditSheet } from './use-sheet';

function groupings(): { value: string; label: string; disabled?: boolean }[] {
  return [
    { value: '', label: t('As they are now'), disabled: true },
    { value: 'pauses', label: t('By the pauses between shots') },
    ...[1, 2, 3, 4, 5, 6].map((count) => ({
      value: String(count),
      label: t('{count, plural, one {# photo each} other {# photos each}}', { count }),
    })),
  ];
}

interface PhotoPickerProps {
  pieces: LotPiece[];
  queue: UploadQueue;
  edit: EditSheet;
}

function UploadStatus({
  shots,
  queue,
}: {
  shots: Shot[];
  queue: UploadQueue;
}): ReactElement | null {
  useQueueChanges(queue);
  const count = (state: string | undefined): number =>
    shots.filter(({ key }) => queue.get(key)?.state === state).length;
  const [waiting, refused, lost] = [
    count('waiting'),
    count('refused'),
    queue.restoring ? 0 : count(undefined),
  ];
  useUnsavedWork(queue.forgetful && waiting > 0);
  if (shots.length === 0) return null;

  return (
    <>
      <WorkProgress label={t('Uploaded')} done={count('arrived')} total={shots.length} />
      {waiting > 0 && queue.trouble && (
        <Notice tone="warning">
          {sentences(queue.trouble, t('The upload goes on by itself as soon as it can.'))}
        </Notice>
      )}
      {waiting > 0 && queue.forgetful && (
        <Notice tone="warning">
          {t(
            'This device has no room to keep the photos, so keep this page open until they are uploaded.',
          )}
        </Notice>
      )}
      {refused > 0 && (
        <Notice tone="bad">
          {t(
            '{count, plural, one {# photo could not be used.} other {# photos could not be used.}}',
            { count: refused },
          )}{' '}
          {t('Tap a marked one to see why.')}
        </Notice>
      )}
      {lost > 0 && (
        <Notice tone="bad">
          {t('{count, plural, one {# photo never arrived.} other {# photos never arrived.}}', {
            count: lost,
          })}{' '}
          {t('Choose the same photos again, or remove the marked ones.')}
        </Notice>
      )}
    </>
  );
}

export function PhotoPicker({ pieces, queue, edit }: PhotoPickerProps): ReactElement {
  const shots = shotsOf(pieces);
  const confirm = useConfirm();
  const [grouping, setGrouping] = useState<Grouping | undefined>(
    shots.length === 0 ? 'pauses' : undefined,
  );

  const add = useAction(async (files: File[]) => {
    const known = new Set(shots.map(({ key }) => key));
    const fresh: Shot[] = [];
    let leftOut = 0;
    for (const file of files.sort((left, right) =>
      left.name.localeCompare(right.name, 'en', { numeric: true }),
    )) {
      const shot = await identify(file);
      if (!known.has(shot.key) && known.size < MAX_LOT_PHOTOS) {
        fresh.push(shot);
        known.add(shot.key);
      }
      if (known.has(shot.key)) await queue.add(shot.key, file);
      else leftOut++;
    }
    edit((sheet) => ({ pieces: [...sheet.pieces, ...intoPieces(fresh, grouping ?? 'pauses')] }));
    if (leftOut > 0)
      toast.error(
        t('A lot takes {limit} photos. Start another for the last {leftOut}.', {
          limit: MAX_LOT_PHOTOS,
          leftOut,
        }),
      );
  });
  useUnsavedWork(add.busy);

  function apply(chosen: Grouping): void {
    setGrouping(chosen);
    edit((sheet) => ({ pieces: regroup(sheet.pieces, chosen) }));
  }

  function choose(value: string): void {
    const chosen = value === 'pauses' ? value : Number(value);
    const lost = countDescribed(pieces) - countDescribed(regroup(pieces, chosen));
    const question = {
      title: t('Regroup the photos?'),
      message: t(
        '{count, plural, one {What you typed for # piece would be lost, because pieces are joined.} other {What you typed for # pieces would be lost, because pieces are joined.}}',
        { count: lost },
      ),
      action: t('Regroup'),
    };
    if (lost > 0) confirm(question, () => apply(chosen));
    else apply(chosen);
  }

  return (
    <Card title={t('Photos')}>
      <FileDrop
        label={t('Photos of the pieces')}
        multiple
        disabled={add.busy}
        onDrop={(files) => add.run(files)}
      >
        <IconPhotoPlus size={28} />
        <span>
          {add.busy
            ? t('Reading the photos...')
            : shots.length > 0
              ? t('Add more photos')
              : t('Choose up to {limit} photos', { limit: MAX_LOT_PHOTOS })}
        </span>
      </FileDrop>
      <UploadStatus shots={shots} queue={queue} />
      {shots.length > 0 && (
        <NativeSelect
          label={t('Group into pieces')}
          data={groupings()}
          value={grouping ?? ''}
          onChange={({ target }) => choose(target.value)}
        />
      )}
    </Card>
  );
}
