import { Button } from '@mantine/core';
import {
  EmptyState,
  ErrorState,
  IconAdjustmentsHorizontal,
  Pagination,
  ProductGrid,
  ProductGridSkeleton,
} from '@pallu/ui';
import { lazy, type ReactElement, Suspense, useState } from 'react';
import { Link } from 'react-router-dom';
import { useProducts } from '../../data/catalogue';
import { type Listing, listingQuery } from '../../data/listings';
import { usePageFacts } from '../../data/on-server';
import { paths } from '../../data/paths';
import { FilterChips } from './FilterChips';
import { FilterPanel } from './FilterPanel';
import classes from './ProductListing.module.css';
import { PageLinks } from './PageLinks';
import { ProductTile } from './ProductTile';
import { useFilters } from './use-filters';

const FilterSheet = lazy(() => import('./FilterSheet'));
const FIRST_SCREEN = 4;

/** A list of products with its filters and pages, all of which live in the URL. */
export function ProductListing({ listing }: { listing: Listing }): ReactElement {
  const [filters, change] = useFilters();
  const [sheetWanted, setSheetWanted] = useState(false);
  const { data, error, refetch, isPlaceholderData } = useProducts(listingQuery(listing, filters));
  usePageFacts({ image: data?.items[0]?.image });
  const { scope } = listing;
  const panel = <FilterPanel category={scope.category} />;

  function empty(): ReactElement {
    const filtered = Object.values(filters).some((value) => value !== undefined);
    const nothing = scope.featured ? 'No featured products found.' : 'No products found.';
    const cleared = Object.fromEntries(Object.keys(filters).map((name) => [name, undefined]));
    return filtered ? (
      <EmptyState title="No products match your filters.">
        <Button variant="outline" onClick={() => change(cleared)}>
          Clear filters
        </Button>
      </EmptyState>
    ) : (
      <EmptyState title={nothing}>
        <Button variant="outline" component={Link} to={paths.shop}>
          Browse the shop
        </Button>
      </EmptyState>
    );
  }

  function results(): ReactElement {
    if (error && !data)
      return <ErrorState message={error.message} onRetry={() => void refetch()} />;
    if (!data) {
      const label = scope.featured ? 'Loading featured products...' : 'Loading products...';
      return <ProductGridSkeleton columns={3} count={scope.limit} label={label} />;
    }
    if (data.items.length === 0) return empty();
    return (
      <div className={classes.results} aria-busy={isPlaceholderData}>
        <ProductGrid columns={3}>
          {data.items.map((product, index) => (
            <ProductTile
              key={product._id}
              product={product}
              eager={index < FIRST_SCREEN}
              detailed={scope.q !== undefined}
            />
          ))}
        </ProductGrid>
        <Pagination
          page={filters.page ?? 1}
          pageCount={Math.ceil(data.total / scope.limit)}
          onChange={(page) => change({ page })}
        />
        <PageLinks page={filters.page ?? 1} pageCount={Math.ceil(data.total / scope.limit)} />
      </div>
    );
  }

  return (
    <div className={classes.listing}>
      <aside className={classes.sidebar} aria-label="Filters">
        {panel}
      </aside>
      <div>
        <h2 className="visually-hidden">Products</h2>
        <div className={classes.toolbar}>
          <button type="button" className="eyebrow" onClick={() => setSheetWanted(true)}>
            <IconAdjustmentsHorizontal size={20} /> Filters
          </button>
          <p className="muted small" aria-live="polite">
            {data && `${data.total} ${data.total === 1 ? 'piece' : 'pieces'}`}
          </p>
          <FilterChips />
        </div>
        {results()}
      </div>
      <Suspense>
        {sheetWanted && (
          <FilterSheet
            total={isPlaceholderData ? undefined : data?.total}
            onClosed={() => setSheetWanted(false)}
          >
            {panel}
          </FilterSheet>
        )}
      </Suspense>
    </div>
  );
}
