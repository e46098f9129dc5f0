import { formatRupees } from '@pallu/rules';
import type { Product } from '@pallu/sdk';
import { Row, StockLevel } from '@pallu/ui/office';
import type { ReactElement } from 'react';
import { NavLink } from 'react-router-dom';
import { paths } from '../data/paths';
import { dotted } from '../data/words';

/** `state` is for the product's way back. */
export function ProductRow({
  product,
  state,
}: {
  product: Product;
  state?: unknown;
}): ReactElement {
  return (
    <Row
      picture={product.image}
      title={
        <NavLink to={paths.editProduct(product._id)} state={state}>
          {product.name}
        </NavLink>
      }
    >
      <p>{dotted(product.code, formatRupees(product.price))}</p>
      <StockLevel product={product} />
    </Row>
  );
}
