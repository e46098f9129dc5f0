import { t } from '@pallu/messages';
import type { Aisle, Product } from '@pallu/sdk';
import { ErrorState, ScrollRow } from '@pallu/ui';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useCategories, useLatestLot, useProducts } from '../../data/catalogue';
import { aislePath, lotPath } from '../../data/paths';
import { ProductTile } from './ProductTile';

const PIECES = 8;

interface ProductRowProps {
  title: string;
  /** Where all of them are. */
  to?: string;
  products: Product[];
}

export function ProductRow({ title, to, products }: ProductRowProps): ReactElement | null {
  if (products.length === 0) return null;
  return (
    <div className="page section deferred">
      <ScrollRow title={title}>
        {products.map((product) => (
          <ProductTile key={product._id} product={product} />
        ))}
      </ScrollRow>
      {to && (
        <Link to={to} className="text-action">
          {t('See all of {title}', { title })}
        </Link>
      )}
    </div>
  );
}

function AisleRow({ aisle }: { aisle: Aisle }): ReactElement {
  const { data, error, refetch } = useProducts({ category: aisle.name, limit: PIECES });
  if (error && !data) return <ErrorState message={error.message} onRetry={() => void refetch()} />;
  return <ProductRow title={aisle.title} to={aislePath(aisle)} products={data?.items ?? []} />;
}

/** Nothing while the collection is outside its dates, or once it is deleted. */
export function CollectionRow({ id }: { id: string }): ReactElement | undefined {
  const aisle = useCategories().data?.find(({ _id }) => _id === id);
  return aisle && <AisleRow aisle={aisle} />;
}

/** Nothing once all of it has been sold. */
export function LatestLotRow(): ReactElement | null {
  const { data: lot } = useLatestLot();
  if (!lot?.products.some(({ stock }) => stock > 0)) return null;
  return <ProductRow title={lot.title} to={lotPath(lot.slug)} products={lot.products} />;
}
