import { say, t } from '@pallu/messages';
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
import { aislePath } from '../data/paths';
import { ProductListing } from '../features/catalogue/ProductListing';
import { DeadEnd } from './DeadEnd';
import { NotFoundPage } from './NotFoundPage';
import { Page } from './Page';

interface ListingPageProps {
  listing: Listing;
  subtitle?: string;
  cover?: string;
}

function ListingPage({ listing, ...heading }: ListingPageProps): ReactElement {
  return (
    <Page title={say(listing.title)} {...heading}>
      {/* Afresh for each list, so that one's products never stand under another's title. */}
      <ProductListing key={say(listing.title)} listing={listing} />
    </Page>
  );
}

export function ShopPage(): ReactElement {
  return <ListingPage listing={SHOP_LISTING} />;
}

export function FeaturedPage(): ReactElement {
  return <ListingPage listing={FEATURED_LISTING} />;
}

/** A category or a collection. */
export function AislePage({ slug }: { slug?: string }): ReactElement {
  const { category = slug ?? '' } = useParams();
  const { data, error, refetch } = useCategories();
  const aisle = data && findCategory(data, category);
  usePageFacts({ path: aisle && aislePath(aisle), text: aisle?.description });
  if (error && !data) return <ErrorState message={error.message} onRetry={() => void refetch()} />;
  if (!data) return <LoadingState label={t('Loading products...')} />;
  if (!aisle) return <NotFoundPage />;
  return (
    <ListingPage
      listing={categoryListing(aisle)}
      subtitle={aisle.description}
      cover={aisle.collection ? aisle.image : undefined}
    />
  );
}

export function SearchPage(): ReactElement {
  const [params] = useSearchParams();
  const query = params.get('q')?.trim();
  usePageFacts({ unlisted: true });
  if (query) return <ListingPage listing={searchListing(query)} />;
  return (
    <DeadEnd
      title={t('What are you looking for?')}
      description={t('Search for a weave, a colour or a fabric.')}
      icon={<IconSearch size={30} />}
    />
  );
}
