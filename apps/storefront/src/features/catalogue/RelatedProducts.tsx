import { t } from '@pallu/messages';
import type { Product } from '@pallu/sdk';
import { type ReactElement, useEffect } from 'react';
import { useProducts, useProductsById } from '../../data/catalogue';
import { recentlyViewed } from '../../data/personal';
import { useStored } from '../../data/stored';
import { ProductRow } from './ProductRows';

const MOST = 10;

/** Other pieces of the same category that can still be bought. */
export function RelatedProducts({ product }: { product: Product }): ReactElement {
  const { data } = useProducts({ category: product.category, inStock: true, limit: MOST });
  const others = data?.items.filter(({ _id }) => _id !== product._id) ?? [];
  return <ProductRow title={t('You may also like')} products={others} />;
}

/** Notes this piece on the device, and shows those that were seen before it. */
export function RecentlyViewed({ product: { _id } }: { product: Product }): ReactElement {
  const earlier = useStored(recentlyViewed).filter((id) => id !== _id);
  const { data = [] } = useProductsById(earlier);
  useEffect(() => {
    recentlyViewed.set([_id, ...recentlyViewed.get().filter((id) => id !== _id)].slice(0, MOST));
  }, [_id]);
  return <ProductRow title={t('Recently viewed')} products={data} />;
}
