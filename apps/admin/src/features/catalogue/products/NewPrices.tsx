import { formatRupees, movePrice } from '@pallu/rules';
import type { Product } from '@pallu/sdk';
import type { ReactNode } from 'react';
import type { BulkChanges } from '../../../data/products';

const SHOWN = 3;

/** What a bulk edit will do to the first few prices. */
export function NewPrices({
  products,
  changes: { price, pricePercent },
}: {
  products: Product[];
  changes: BulkChanges;
}): ReactNode {
  return products.slice(0, SHOWN).map(({ _id, name, regularPrice }) => {
    const next = pricePercent ? movePrice(regularPrice, pricePercent) : price;
    return (
      Boolean(next) && (
        <p key={_id} className="small">
          {name}: {formatRupees(regularPrice)} → <strong>{formatRupees(next ?? 0)}</strong>
        </p>
      )
    );
  });
}
