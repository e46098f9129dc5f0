import { t } from '@pallu/messages';
import type { Product } from '@pallu/sdk';
import { ErrorState, toast } from '@pallu/ui';
import { type ReactElement, useEffect } from 'react';
import { useLocation, useNavigate, useParams } from 'react-router-dom';
import { Later } from '../components/Later';
import { useProduct } from '../data/catalogue';
import { isMissing } from '../data/client';
import { usePageFacts } from '../data/on-server';
import { paths, productPath } from '../data/paths';
import { useTitle } from '../data/shop';
import { RecentlyViewed, RelatedProducts } from '../features/catalogue/RelatedProducts';
import { SearchAndAccountTabs } from '../features/layout/BottomBar';
import { ProductDetails, ProductSkeleton } from '../features/product/ProductDetails';
import { Reviews } from '../features/product/Reviews';

function ProductScreen({ slug }: { slug: string }): ReactElement {
  const navigate = useNavigate();
  const carried = (useLocation().state as { product?: Product } | null)?.product;
  const { data, error, refetch } = useProduct(slug);
  const product = data ?? carried;
  const missing = isMissing(error);
  useTitle(product?.seoTitle || product?.name);
  usePageFacts({ product, path: product && productPath(product.slug) });

  useEffect(() => {
    if (!missing) return;
    toast.error(t('Product not found'), { id: 'product' });
    void navigate(paths.home, { replace: true });
  }, [missing, navigate]);

  const failure = error && !missing && !data && (
    <ErrorState
      title={product ? t('Failed to fetch product') : t('Error loading product')}
      message={error.message}
      onRetry={() => void refetch()}
    />
  );
  if (!product) return failure || <ProductSkeleton />;
  return (
    <>
      {failure}
      <ProductDetails product={product} barTabs={<SearchAndAccountTabs />} />
      <Later>
        {product.reviews > 0 && <Reviews product={product} />}
        <RelatedProducts product={product} />
        <RecentlyViewed product={product} />
      </Later>
    </>
  );
}

export function ProductPage(): ReactElement {
  const { slug = '' } = useParams();
  return <ProductScreen key={slug} slug={slug} />;
}
