import { Rows } from '@pallu/ui/office';
import type { ReactElement } from 'react';
import { Loaded } from '../../../components/Loaded';
import { ProductRow } from '../../../components/ProductRow';
import { useProducts } from './use-products';

export function ProductsBeside({ from }: { from: string }): ReactElement {
  return (
    <Loaded query={useProducts(from).query}>
      {({ items }) => (
        <Rows>
          {items.map((product) => (
            <ProductRow key={product._id} product={product} state={{ from }} />
          ))}
        </Rows>
      )}
    </Loaded>
  );
}
