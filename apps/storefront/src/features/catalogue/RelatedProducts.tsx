import type { Product } from '@pallu/sdk';
import { ScrollRow } from '@pallu/ui';
import type { ReactElement } from 'react';
import { useProducts } from '../../data/catalogue';
import { ProductTile } from './ProductTile';

const MOST = 10;

/** Other pieces of the same category that can still be bought. */
export function RelatedProducts({ product }: { product: Product }): ReactElement | null {
  const { data } = useProducts({ category: product.category, inStock: true, limit: MOST });
  const others = data?.items.filter(({ _id }) => _id !== product._id) ?? [];
  if (others.length === 0) return null;
  return (
    <div className="page section deferred">
      <ScrollRow title="You may also like">
        {others.map((other) => (
          <ProductTile key={other._id} product={other} />
        ))}
      </ScrollRow>
    </div>
  );
}
