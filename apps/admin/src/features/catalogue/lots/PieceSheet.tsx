import { Button, TextInput } from '@mantine/core';
import { t } from '@pallu/messages';
import { formatRupees, MAX_NAME_LENGTH } from '@pallu/rules';
import type { LotPiece } from '@pallu/sdk/admin';
import { Sheet, SheetButtons } from '@pallu/ui/office';
import { type ReactElement, useState } from 'react';
import { describePiece, joinPrevious, mainKey, makeMain, removePhoto, splitAt } from './grouping';
import classes from './Lots.module.css';
import { Thumbnail } from './Thumbnail';
import { type UploadQueue, useQueueChanges } from './upload-queue';
import type { EditSheet } from './use-sheet';

interface PieceSheetProps {
  pieces: LotPiece[];
  /** Any photo of the piece. */
  photoKey: string;
  queue: UploadQueue;
  edit: EditSheet;
  onClose: () => void;
}

/** One piece's name and photos, for where the grouping guessed wrong. */
export function PieceSheet({
  pieces,
  photoKey,
  queue,
  edit,
  onClose,
}: PieceSheetProps): ReactElement | null {
  useQueueChanges(queue);
  const [index] = useState(() =>
    pieces.findIndex(({ photos }) => photos.some(({ key }) => key === photoKey)),
  );
  const piece = pieces[index];
  if (!piece) return null;
  const keptPrice = pieces[index - 1]?.price ?? null;
  const losesItsPrice = keptPrice !== null && piece.price !== null && keptPrice !== piece.price;
  const change = (work: (all: LotPiece[]) => LotPiece[]): void =>
    edit((sheet) => ({ pieces: work(sheet.pieces) }));

  function finish(work: (all: LotPiece[]) => LotPiece[]): void {
    change(work);
    onClose();
  }

  function remove(key: string): void {
    queue.drop(key);
    (piece?.photos.length === 1 ? finish : change)((all) => removePhoto(all, key));
  }

  return (
    <Sheet title={t('Piece {number}', { number: index + 1 })} onClose={onClose}>
      <TextInput
        label={t('Name')}
        description={t('Leave it empty for a name made from its colour and fabric.')}
        maxLength={MAX_NAME_LENGTH}
        value={piece.name}
        onChange={({ target: { value } }) =>
          change((all) => describePiece(all, mainKey(piece), { name: value }))
        }
      />
      <ul className={classes.photos}>
        {piece.photos.map(({ key }, at) => {
          const upload = queue.get(key);
          return (
            <li key={key} aria-label={t('Photo {number}', { number: at + 1 })}>
              <Thumbnail upload={upload} />
              <div className="inline">
                {upload?.state === 'refused' && <p className="small">{upload.message}</p>}
                {at === 0 ? (
                  <span className="muted small">{t('Main photo')}</span>
                ) : (
                  <>
                    <Button
                      variant="default"
                      size="compact-sm"
                      onClick={() => finish((all) => splitAt(all, key))}
                    >
                      {t('New piece from here')}
                    </Button>
                    <Button
                      variant="default"
                      size="compact-sm"
                      onClick={() => change((all) => makeMain(all, key))}
                    >
                      {t('Make main')}
                    </Button>
                  </>
                )}
                <Button variant="subtle" size="compact-sm" onClick={() => remove(key)}>
                  {t('Remove')}
                </Button>
              </div>
            </li>
          );
        })}
      </ul>
      <SheetButtons>
        {index > 0 && (
          <Button
            variant="default"
            onClick={() => finish((all) => joinPrevious(all, mainKey(piece)))}
          >
            {losesItsPrice
              ? t('Join piece {number}, at {price}', {
                  number: index,
                  price: formatRupees(keptPrice),
                })
              : t('Join piece {number}', { number: index })}
          </Button>
        )}
        <Button onClick={onClose}>{t('Done')}</Button>
      </SheetButtons>
    </Sheet>
  );
}
