import { t } from '@pallu/messages';
import type { LivePage, LivePiece, LiveVisit } from '@pallu/sdk';
import { EmptyState, toast } from '@pallu/ui';
import { useMutation } from '@tanstack/react-query';
import { lazy, type ReactElement, Suspense, useState } from 'react';
import { messageOf } from '../../data/client';
import { bookInLive, giveUpClaim, useVisit } from '../../data/live';
import { liveVisitor } from '../../data/personal';
import { useStored } from '../../data/stored';
import classes from './Live.module.css';
import { PieceCard } from './PieceCard';
import { RunningBill } from './RunningBill';

const BookDialog = lazy(() => import('./BookDialog'));
const ConfirmDialog = lazy(async () => ({
  default: (await import('../../components/ConfirmDialog')).ConfirmDialog,
}));

export function LiveView({ live }: { live: LivePage }): ReactElement {
  const { slug, title, ended, pieces, showing } = live;
  const visit = useVisit(slug);
  const { buyer } = useStored(liveVisitor) ?? {};
  const [asking, setAsking] = useState<number>();
  const [leaving, setLeaving] = useState<LiveVisit['claims'][number]>();
  const { mutate, isPending } = useMutation({
    mutationFn: (call: () => Promise<void>) => call(),
    onError: (error) =>
      toast.error(messageOf(error, t('That did not go through. Please try again.'))),
  });
  const onShow = !ended && pieces.find(({ number }) => number === showing);
  const asked = pieces.find(({ number }) => number === asking);

  function book({ number, variants, unit }: LivePiece): void {
    if (buyer && variants.length === 1 && unit === 'piece')
      mutate(() => bookInLive(slug, { number }, buyer));
    else setAsking(number);
  }

  const card = (piece: LivePiece, isOnShow = false): ReactElement => (
    <PieceCard
      key={piece.number}
      {...{ piece, ended, isOnShow }}
      claims={visit?.claims.filter(({ number }) => number === piece.number) ?? []}
      busy={isPending}
      onBook={() => book(piece)}
      onGiveUp={setLeaving}
    />
  );

  return (
    <div className={`page medium stack ${classes.live}`}>
      <h1>{title}</h1>
      {ended && <p className="notice">{t('This live has ended. What is left is in the shop.')}</p>}
      {onShow && (
        <section aria-label={t('On show')} aria-live="polite">
          {card(onShow, true)}
        </section>
      )}
      <RunningBill visit={visit} />
      <h2 className="eyebrow">{t('All pieces')}</h2>
      {pieces.length === 0 && <EmptyState title={t('No products found.')} />}
      <div className={classes.grid}>{pieces.map((piece) => card(piece))}</div>
      {buyer && visit?.claims.length === 0 && (
        <button type="button" className="text-action" onClick={liveVisitor.clear}>
          {t('Not {name}? Give other details', { name: buyer.name })}
        </button>
      )}
      <Suspense>
        {asked && <BookDialog slug={slug} piece={asked} onClosed={() => setAsking(undefined)} />}
        {leaving && (
          <ConfirmDialog
            question={t('Give up no. {number}?', { number: leaving.number })}
            consequence={t('Someone else can then take it.')}
            action={t('Give it up')}
            dismissal={t('Go back')}
            failure={t('That did not go through. Please try again.')}
            onConfirm={() => giveUpClaim(slug, leaving._id)}
            onClosed={() => setLeaving(undefined)}
          />
        )}
      </Suspense>
    </div>
  );
}
