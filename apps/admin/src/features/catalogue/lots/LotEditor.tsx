import { Button } from '@mantine/core';
import { msg, t } from '@pallu/messages';
import type { Lot } from '@pallu/sdk/admin';
import { EmptyState } from '@pallu/ui';
import { ActionBar, Card, useConfirm } from '@pallu/ui/office';
import { type ReactElement, useEffect, useEffectEvent, useState } from 'react';
import { toast } from 'react-hot-toast/headless';
import { GoLiveButton } from '../../../components/GoLiveButton';
import { useAction } from '../../../components/use-action';
import { deleteLot, publishLot } from '../../../data/lots';
import { sentences } from '../../../data/words';
import { mainKey, shotsOf } from './grouping';
import classes from './Lots.module.css';
import { PhotoPicker } from './PhotoPicker';
import { PieceRow, priceFieldId } from './PieceRow';
import { PieceSheet } from './PieceSheet';
import { PublishSheet } from './PublishSheet';
import { SharedDetails } from './SharedDetails';
import { queueOf } from './upload-queue';
import { forgetUnsaved, useSheet } from './use-sheet';

const DISCARD = {
  title: msg('Discard this lot?'),
  message: msg('Its photos and prices will be gone. Nothing of it is in the shop yet.'),
  action: msg('Discard'),
};

export function LotEditor({
  lot,
  onDiscarded,
}: {
  lot: Lot;
  onDiscarded: () => void;
}): ReactElement {
  const { sheet, edit, flush, failure } = useSheet(lot);
  const { pieces } = sheet;
  const queue = queueOf(lot._id);
  const confirm = useConfirm();
  const [opened, setOpened] = useState<string>();
  const [insistent, setInsistent] = useState(false);
  const [publishing, setPublishing] = useState(false);
  const priced = pieces.filter(({ price }) => price).length;

  const wantedKeys = useEffectEvent(() => shotsOf(pieces).map(({ key }) => key));
  useEffect(() => void queue.resume(wantedKeys(), lot.photos), [queue, lot.photos]);

  function tidyUp(): Promise<void> {
    forgetUnsaved(lot._id);
    return queue.empty();
  }
  const discard = useAction(() => deleteLot(lot._id).then(tidyUp), { done: t('Lot discarded') });

  function startPublishing(): void {
    setInsistent(true);
    const unpriced = pieces.findIndex(({ price }) => !price);
    const missing = shotsOf(pieces).filter(({ key }) => queue.get(key)?.state !== 'arrived').length;
    if (unpriced >= 0) document.getElementById(priceFieldId(unpriced + 1))?.focus();
    else if (!sheet.category) toast.error(t('Please select a category'));
    else if (missing > 0)
      toast.error(
        t('{count, plural, one {# photo still to upload.} other {# photos still to upload.}}', {
          count: missing,
        }),
      );
    else setPublishing(true);
  }

  async function publish(at?: string): Promise<void> {
    await flush();
    await publishLot(lot._id, at);
    await tidyUp();
    window.scrollTo(0, 0);
  }

  return (
    <>
      <div className={classes.editor}>
        <div className="stack">
          <PhotoPicker pieces={pieces} queue={queue} edit={edit} />
          <SharedDetails sheet={sheet} edit={edit} />
        </div>
        {pieces.length === 0 ? (
          <Card>
            <EmptyState
              title={t('No pieces yet')}
              description={t(
                'Choose the photos, and they appear here as pieces, each with a box for its price.',
              )}
            />
          </Card>
        ) : (
          <Card
            title={t('{count, plural, one {# piece} other {# pieces}}', { count: pieces.length })}
            description={t('Type each price and press Next. Tap the photos to regroup or rename.')}
          >
            <ol className={classes.pieces}>
              {pieces.map((piece, index) => (
                <PieceRow
                  key={mainKey(piece)}
                  piece={piece}
                  number={index + 1}
                  fabric={sheet.details.fabric}
                  kind={sheet.kind}
                  insistent={insistent}
                  queue={queue}
                  edit={edit}
                  onOpen={setOpened}
                />
              ))}
            </ol>
          </Card>
        )}
      </div>
      <ActionBar
        note={t('The lot saves itself as you go.')}
        failure={
          failure && sentences(t('Kept on this device, but not saved in the shop yet.'), failure)
        }
      >
        <Button
          variant="default"
          loading={discard.busy}
          onClick={() => confirm(DISCARD, () => discard.run(undefined, onDiscarded))}
        >
          {t('Discard')}
        </Button>
        <Button disabled={pieces.length === 0} onClick={startPublishing}>
          {priced < pieces.length
            ? t('Publish ({priced} of {count} priced)', { priced, count: pieces.length })
            : t('Publish')}
        </Button>
      </ActionBar>
      {opened && (
        <PieceSheet
          pieces={pieces}
          photoKey={opened}
          queue={queue}
          edit={edit}
          onClose={() => setOpened(undefined)}
        />
      )}
      {publishing && (
        <PublishSheet
          pieceCount={pieces.length}
          publish={publish}
          onClose={() => setPublishing(false)}
        >
          <p className="muted small">
            {t('Or sell them in a live first. The rest go on sale when it ends.')}
          </p>
          <GoLiveButton pieces={{ lotId: lot._id }} before={flush} after={tidyUp} />
        </PublishSheet>
      )}
    </>
  );
}
