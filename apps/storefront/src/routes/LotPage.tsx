import { t } from '@pallu/messages';
import { formatDateTime } from '@pallu/rules';
import { Countdown, EmptyState, ErrorState, ProductGrid, ProductGridSkeleton } from '@pallu/ui';
import { type ReactElement, useState } from 'react';
import { useParams } from 'react-router-dom';
import { TellMe } from '../components/TellMe';
import { useLot } from '../data/catalogue';
import { isMissing } from '../data/client';
import { useLiveLot } from '../data/live-lot';
import { usePageFacts } from '../data/on-server';
import { ProductTile } from '../features/catalogue/ProductTile';
import { NotFoundPage } from './NotFoundPage';
import { Page } from './Page';

const FIRST_SCREEN = 4;

/** The pieces that the seller listed together, behind the one link that is shared. */
export function LotPage(): ReactElement {
  const { slug = '' } = useParams();
  const { data: lot, error, refetch } = useLot(slug);
  const skew = useLiveLot(slug, lot !== undefined);
  usePageFacts({ lot, image: lot?.image });
  // A piece that has sold goes last in a fresh answer, and keeps its place on an open page.
  const [places, setPlaces] = useState<string[]>([]);
  const unplaced = lot?.products.map(({ _id }) => _id).filter((id) => !places.includes(id)) ?? [];
  if (unplaced.length > 0) setPlaces([...places, ...unplaced]);
  if (isMissing(error)) return <NotFoundPage />;
  if (!lot) {
    if (error) return <ErrorState message={error.message} onRetry={() => void refetch()} />;
    return (
      <div className="page section">
        <ProductGridSkeleton count={FIRST_SCREEN} label={t('Loading products...')} />
      </div>
    );
  }
  return (
    <Page title={lot.title} subtitle={lot.note}>
      {!lot.open && (
        <EmptyState
          title={t('Opens {opensAt}', { opensAt: formatDateTime(lot.opensAt) })}
          description={t('India time. Keep this page open, and the pieces will appear here.')}
        >
          <Countdown until={skew === undefined ? undefined : Date.parse(lot.opensAt) - skew} />
          <noscript>{t('Without JavaScript, reload this page at that time.')}</noscript>
          <TellMe label={t('Remind Me')} wanted={{ lot: slug }} />
        </EmptyState>
      )}
      {lot.open && lot.products.length === 0 && <EmptyState title={t('No products found.')} />}
      <h2 className="visually-hidden">{t('Products')}</h2>
      <ProductGrid>
        {[...lot.products]
          .sort((left, right) => places.indexOf(left._id) - places.indexOf(right._id))
          .map((product, index) => (
            <ProductTile
              key={product._id}
              product={product}
              eyebrow={t('Code {code}', { code: product.code })}
              inLot
              eager={index < FIRST_SCREEN}
            />
          ))}
      </ProductGrid>
    </Page>
  );
}
