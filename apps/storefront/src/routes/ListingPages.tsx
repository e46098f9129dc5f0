import { ErrorState, IconSearch, LoadingState } from '@pallu/ui';
import type { ReactElement } from 'react';
import { useParams, useSearchParams } from 'react-router-dom';
import { useCategories } from '../data/catalogue';
import {
  categoryListing,
  FEATURED_LISTING,
  findCategory,
  type Listing,
  searchListing,
  SHOP_LISTING,
} from '../data/listings';
import { usePageFacts } from '../data/on-server';
import { categoryPath } from '../data/paths';
import { ProductListing } from '../features/catalogue/ProductListing';
import { DeadEnd } from './DeadEnd';
import { NotFoundPage } from './NotFoundPage';
import { Page } from './Page';

function ListingPage({ listing }: { listing: Listing }): ReactElement {
  return (
    <Page title={listing.title}>
      {/* Afresh for each list, so that one's products never stand under another's title. */}
      <ProductListing key={listing.title} listing={listing} />
    </Page>
  );
}

export function ShopPage(): ReactElement {
  return <ListingPage listing={SHOP_LISTING} />;
}

export function FeaturedPage(): ReactElement {
  return <ListingPage listing={FEATURED_LISTING} />;
}

export function CollectionPage({ name }: { name: string }): ReactElement {
  usePageFacts({ path: categoryPath(name) });
  return <ListingPage listing={categoryListing(name)} />;
}

export function FabricPage(): ReactElement {
  const { category = '' } = useParams();
  const { data, error, refetch } = useCategories();
  if (error && !data) return <ErrorState message={error.message} onRetry={() => void refetch()} />;
  if (!data) return <LoadingState label="Loading products..." />;
  const found = findCategory(data, category);
  return found ? <CollectionPage name={found.name} /> : <NotFoundPage />;
}

export function SearchPage(): ReactElement {
  const [params] = useSearchParams();
  const query = params.get('q')?.trim();
  usePageFacts({ unlisted: true });
  if (query) return <ListingPage listing={searchListing(query)} />;
  return (
    <DeadEnd
      title="What are you looking for?"
      description="Search for a weave, a colour or a fabric."
      icon={<IconSearch size={30} />}
    />
  );
}
