import { t } from '@pallu/messages';
import type { ResellerPiece } from '@pallu/sdk';
import { EmptyState, ErrorState, LoadingState } from '@pallu/ui';
import { type ReactElement, useEffect, useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { isRefusal } from '../data/client';
import { type Chosen, useReseller } from '../data/reseller';
import { Pieces } from '../features/reseller/Pieces';
import { ResaleForm } from '../features/reseller/ResaleForm';
import classes from '../features/reseller/Reseller.module.css';
import { Statement } from '../features/reseller/Statement';

function Desk({ token }: { token: string }): ReactElement {
  const { data, error, refetch } = useReseller(token);
  const [lines, setLines] = useState<Chosen[]>([]);
  const [isBrowsing, setBrowsing] = useState(true);
  const isOrdering = !isBrowsing && lines.length > 0;
  const title = data?.name ?? t('Reseller');
  useEffect(() => {
    document.title = title;
    document.querySelector('link[rel=icon]')?.setAttribute('href', '/icon.svg');
  }, [title]);

  function choose(piece: ResellerPiece): void {
    const { variants, minLength = 1 } = piece;
    const isChosen = variants.length === 1 && lines.some((line) => line.piece._id === piece._id);
    const [{ _id: variantId, stock } = { _id: '', stock: 1 }] = variants;
    if (!isChosen) setLines([...lines, { piece, variantId, quantity: Math.min(minLength, stock) }]);
    setBrowsing(false);
    scrollTo(0, 0);
  }

  if (isRefusal(error)) return <EmptyState titleAs="h1" title={t('This link does not work')} />;
  if (!data)
    return error ? (
      <ErrorState message={error.message} onRetry={() => void refetch()} />
    ) : (
      <LoadingState />
    );
  return (
    <>
      <div className="page-title">
        <h1>{title}</h1>
        <p>{t('This page shows your own prices. Forward the photos, and not this link.')}</p>
      </div>
      {/* Both stay, so that neither her search nor her buyer's address is lost. */}
      <div hidden={isOrdering}>
        <div className="stack">
          {data.orders.length > 0 && <Statement statement={data} />}
          {lines.length > 0 && (
            <button type="button" className="text-action" onClick={() => setBrowsing(false)}>
              {t('Back to your order')}
            </button>
          )}
          <Pieces token={token} onChoose={choose} />
        </div>
      </div>
      <div hidden={!isOrdering} className={classes.form}>
        <ResaleForm
          token={token}
          lines={lines}
          onChange={setLines}
          onAddMore={() => setBrowsing(true)}
        />
      </div>
    </>
  );
}

/** Outside the shop's header and footer, which would name it. */
export function ResellerPage(): ReactElement {
  const token = useSearchParams()[0].get('token') ?? '';
  return (
    <main className="page">
      <Desk token={token} />
    </main>
  );
}
