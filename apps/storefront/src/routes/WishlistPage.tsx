import { Button } from '@mantine/core';
import { t } from '@pallu/messages';
import { ErrorState, IconHeart, ProductGrid, ProductGridSkeleton } from '@pallu/ui';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useProductsById } from '../data/catalogue';
import { productPath } from '../data/paths';
import { useWishlist } from '../data/wishlist';
import { ProductTile } from '../features/catalogue/ProductTile';
import { DeadEnd } from './DeadEnd';
import { Page } from './Page';
import { SignedIn } from './SignedIn';

function Wishlist(): ReactElement {
  const { ids, loading, failed, reload, toggle } = useWishlist();
  const { data, error, refetch } = useProductsById(ids);
  const products = data?.filter(({ _id }) => ids.includes(_id)) ?? [];

  if (products.length === 0) {
    if (error ?? failed) {
      return (
        <ErrorState
          title={t('Could not load wishlist')}
          message={error?.message}
          onRetry={() => void Promise.all([reload(), refetch()])}
        />
      );
    }
    if (!loading && data) {
      return (
        <DeadEnd
          title={t('Your wishlist is empty')}
          description={t('Tap the heart on a piece to keep it here.')}
          icon={<IconHeart size={30} />}
        />
      );
    }
  }
  return (
    <Page title={t('Wishlist')}>
      <h2 className="visually-hidden">{t('Saved pieces')}</h2>
      {products.length === 0 && (
        <ProductGridSkeleton count={ids.length || 4} label={t('Loading products...')} />
      )}
      <ProductGrid>
        {products.map((product) => (
          <ProductTile key={product._id} product={product}>
            <Button
              component={Link}
              to={productPath(product.slug)}
              state={{ product }}
              variant="outline"
              fullWidth
            >
              {t('View Details')}
            </Button>
            <button
              type="button"
              className="text-action small"
              aria-label={t('Remove {name}', { name: product.name })}
              onClick={() => void toggle(product._id)}
            >
              {t('Remove')}
            </button>
          </ProductTile>
        ))}
      </ProductGrid>
    </Page>
  );
}

export function WishlistPage(): ReactElement {
  return <SignedIn refusal={t('Login to use wishlist')}>{() => <Wishlist />}</SignedIn>;
}
