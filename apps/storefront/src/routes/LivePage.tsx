import { t } from '@pallu/messages';
import { ErrorState, ProductGridSkeleton } from '@pallu/ui';
import type { ReactElement } from 'react';
import { useParams } from 'react-router-dom';
import { isMissing } from '../data/client';
import { useLive } from '../data/live';
import { usePageFacts } from '../data/on-server';
import { useTitle } from '../data/shop';
import { LiveView } from '../features/live/LiveView';
import { NotFoundPage } from './NotFoundPage';

export function LivePage(): ReactElement {
  const { slug = '' } = useParams();
  const { data: live, error, refetch } = useLive(slug);
  useTitle(live?.title ?? '');
  usePageFacts({
    image: live?.pieces[0]?.image,
    text: t('Book your pieces from our live.'),
    unlisted: true,
  });
  if (isMissing(error)) return <NotFoundPage />;
  if (live) return <LiveView key={slug} live={live} />;
  if (error) return <ErrorState message={error.message} onRetry={() => void refetch()} />;
  return (
    <div className="page section">
      <ProductGridSkeleton count={4} label={t('Loading products...')} />
    </div>
  );
}
