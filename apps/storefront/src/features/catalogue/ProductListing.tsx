import { t } from '@pallu/messages';
import {
  EmptyState,
  ErrorState,
  FilterSheet,
  IconAdjustmentsHorizontal,
  Pagination,
  ProductGrid,
  ProductGridSkeleton,
} from '@pallu/ui';
import { type ReactElement, Suspense, useEffect } from 'react';
import { Link } from 'react-router-dom';
import { reportMissedSearch, useProducts } from '../../data/catalogue';
import { type Listing, listingQuery } from '../../data/listings';
import { usePageFacts } from '../../data/on-server';
import { useOverlayEntry } from '../../data/overlays';
import { paths } from '../../data/paths';
import { FilterChips } from './FilterChips';
import { FilterPanel } from './FilterPanel';
import classes from './ProductListing.module.css';
import { PageLinks } from './PageLinks';
import { ProductTile } from './ProductTile';
import { UnderstoodChips } from './UnderstoodChips';
import { useFilters } from './use-filters';

/** A phone's first row. More would share a slow line with it. */
const FIRST_ROW = 2;

/** A list of products with its filters and pages, all of which live in the URL. */
export function ProductListing({ listing }: { listing: Listing }): ReactElement {
  const [filters, change] = useFilters();
  const sheet = useOverlayEntry('filters');
  const { data, error, refetch, isPlaceholderData } = useProducts(listingQuery(listing, filters));
  usePageFacts({ image: data?.items[0]?.image });
  const { scope } = listing;
  const panel = <FilterPanel listing={listing} />;
  const missed =
    data && !isPlaceholderData && (data.nearest || data.total === 0) ? scope.q : undefined;
  useEffect(() => {
    if (missed) reportMissedSearch(missed);
  }, [missed]);

  function empty(): ReactElement {
    const filtered = Object.values(filters).some((value) => value !== undefined);
    const nothing = scope.featured ? t('No featured products found.') : t('No products found.');
    const cleared = Object.fromEntries(Object.keys(filters).map((name) => [name, undefined]));
    return filtered ? (
      <EmptyState title={t('No products match your filters.')}>
        <button type="button" className="button outline" onClick={() => change(cleared)}>
          {t('Clear filters')}
        </button>
      </EmptyState>
    ) : (
      <EmptyState title={nothing}>
        <Link className="button outline" to={paths.shop}>
          {t('Browse the shop')}
        </Link>
      </EmptyState>
    );
  }

  function results(): ReactElement {
    if (error && !data)
      return <ErrorState message={error.message} onRetry={() => void refetch()} />;
    if (!data) {
      const label = scope.featured ? t('Loading featured products...') : t('Loading products...');
      return <ProductGridSkeleton columns={3} count={scope.limit} label={label} />;
    }
    if (data.items.length === 0) return empty();
    return (
      <div className={classes.results} aria-busy={isPlaceholderData}>
        {data.nearest && (
          <p className={`notice ${classes.nearest}`}>
            {t('Nothing matches all of your words. These come nearest.')}
          </p>
        )}
        <ProductGrid columns={3}>
          {data.items.map((product, index) => (
            <ProductTile
              key={product._id}
              product={product}
              eager={index < FIRST_ROW}
              detailed={scope.q !== undefined}
            />
          ))}
        </ProductGrid>
        <Pagination
          page={data.page}
          pageCount={Math.ceil(data.total / scope.limit)}
          onChange={(page) => change({ page })}
        />
        <PageLinks page={data.page} pageCount={Math.ceil(data.total / scope.limit)} />
      </div>
    );
  }

  return (
    <div className={classes.listing}>
      <aside className={classes.sidebar} aria-label={t('Filters')}>
        {panel}
      </aside>
      <div>
        <h2 className="visually-hidden">{t('Products')}</h2>
        <div className={classes.toolbar}>
          <button type="button" className="eyebrow" onClick={sheet.open}>
            <IconAdjustmentsHorizontal size={20} /> {t('Filters')}
          </button>
          <p className="muted small" aria-live="polite">
            {data && t('{count, plural, one {# piece} other {# pieces}}', { count: data.total })}
          </p>
          <FilterChips>
            {scope.q && <UnderstoodChips wanted={listingQuery(listing, filters)} />}
          </FilterChips>
        </div>
        {results()}
      </div>
      <Suspense>
        {sheet.opened && (
          <FilterSheet total={isPlaceholderData ? undefined : data?.total} onClosed={sheet.close}>
            {panel}
          </FilterSheet>
        )}
      </Suspense>
    </div>
  );
}
