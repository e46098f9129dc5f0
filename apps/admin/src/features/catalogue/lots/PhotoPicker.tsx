import { NativeSelect } from '@mantine/core';
import { counted, MAX_LOT_PHOTOS } from '@pallu/rules';
import type { LotPiece } from '@pallu/sdk/admin';
import { IconPhotoPlus } from '@tabler/icons-react';
import { type ReactElement, useState } from 'react';
import { toast } from 'react-hot-toast/headless';
import { Card } from '../../../components/Card';
import { useConfirm } from '../../../components/confirm';
import { FileDrop } from '../../../components/FileDrop';
import { Notice } from '../../../components/Notice';
import { useUnsavedWork } from '../../../components/unsaved-work';
import { useAction } from '../../../components/use-action';
import { WorkProgress } from '../../../components/WorkProgress';
import { countDescribed, type Grouping, intoPieces, regroup, type Shot, shotsOf } from './grouping';
import { identify } from './photo-files';
import { type UploadQueue, useQueueChanges } from './upload-queue';
import type { EditSheet } from './use-sheet';

const GROUPINGS = [
  { value: '', label: 'As they are now', disabled: true },
  { value: 'pauses', label: 'By the pauses between shots' },
  ...[1, 2, 3, 4, 5, 6].map((count) => ({
    value: String(count),
    label: `${counted(count, 'photo')} each`,
  })),
];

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
      <WorkProgress label="Uploaded" done={count('arrived')} total={shots.length} />
      {waiting > 0 && queue.trouble && (
        <Notice tone="warning">
          {queue.trouble} The upload goes on by itself as soon as it can.
        </Notice>
      )}
      {waiting > 0 && queue.forgetful && (
        <Notice tone="warning">
          This device has no room to keep the photos, so keep this page open until they are up.
        </Notice>
      )}
      {refused > 0 && (
        <Notice tone="bad">
          {counted(refused, 'photo')} could not be used. Tap a marked one to see why.
        </Notice>
      )}
      {lost > 0 && (
        <Notice tone="bad">
          {counted(lost, 'photo')} never arrived. Choose the same photos again, or remove the marked
          ones.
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
      toast.error(`A lot takes ${MAX_LOT_PHOTOS} photos. Start another for the last ${leftOut}.`);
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
      title: 'Regroup the photos?',
      message: `What you typed for ${counted(lost, 'piece')} would be lost, because pieces are joined.`,
      action: 'Regroup',
    };
    if (lost > 0) confirm(question, () => apply(chosen));
    else apply(chosen);
  }

  return (
    <Card title="Photos">
      <FileDrop
        label="Photos of the pieces"
        multiple
        disabled={add.busy}
        onDrop={(files) => add.run(files)}
      >
        <IconPhotoPlus size={28} />
        <span>
          {add.busy
            ? 'Reading the photos...'
            : shots.length > 0
              ? 'Add more photos'
              : `Choose up to ${MAX_LOT_PHOTOS} photos`}
        </span>
      </FileDrop>
      <UploadStatus shots={shots} queue={queue} />
      {shots.length > 0 && (
        <NativeSelect
          label="Group into pieces"
          data={GROUPINGS}
          value={grouping ?? ''}
          onChange={({ target }) => choose(target.value)}
        />
      )}
    </Card>
  );
}
