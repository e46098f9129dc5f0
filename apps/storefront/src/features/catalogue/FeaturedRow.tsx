import { t } from '@pallu/messages';
import { EmptyState, ErrorState, ProductGrid, ProductGridSkeleton } from '@pallu/ui';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useProducts } from '../../data/catalogue';
import { FEATURED_ROW } from '../../data/listings';
import { paths } from '../../data/paths';
import classes from './FeaturedRow.module.css';
import { ProductTile } from './ProductTile';

function Products(): ReactElement {
  const { data, error, refetch } = useProducts(FEATURED_ROW);
  if (error && !data) return <ErrorState message={error.message} onRetry={() => void refetch()} />;
  if (!data) {
    return (
      <ProductGridSkeleton count={FEATURED_ROW.limit} label={t('Loading featured products...')} />
    );
  }
  if (data.total === 0) return <EmptyState title={t('No featured products found.')} />;
  return (
    <>
      <ProductGrid>
        {data.items.map((product) => (
          <ProductTile key={product._id} product={product} />
        ))}
      </ProductGrid>
      <div className={classes.more}>
        <Link to={paths.shop} className="button outline">
          {t('Shop all pieces')}
        </Link>
        {data.items.some(({ featured }) => featured) && (
          <Link to={paths.featured} className="text-action">
            {t('See all featured')}
          </Link>
        )}
      </div>
    </>
  );
}

export function FeaturedRow({ title }: { title: string }): ReactElement {
  return (
    <section className="page section deferred">
      <h2 className={title ? 'section-title' : 'visually-hidden'}>{title || t('Featured')}</h2>
      <Products />
    </section>
  );
}
