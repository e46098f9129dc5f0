import { t } from '@pallu/messages';
import { formatRupees } from '@pallu/rules';
import type { Product } from '@pallu/sdk';
import { StockLevel, Tile } from '@pallu/ui/office';
import type { ReactElement } from 'react';
import { BookedBy, isBookedOut } from './BookedBy';

interface PieceTileProps {
  product: Product;
  to?: string;
  onAdd?: () => void;
}

/** A piece to sell, which can be chosen while any of it is left. */
export function PieceTile({ product, ...choosing }: PieceTileProps): ReactElement {
  const { name, image, price, code, stock } = product;
  const { to, onAdd } = stock > 0 ? choosing : {};
  return (
    <Tile title={name} picture={image} to={to} onChoose={onAdd} label={t('Add {name}', { name })}>
      <strong>{formatRupees(price)}</strong>
      <p className="muted">{code}</p>
      {isBookedOut(product) ? <BookedBy product={product} /> : <StockLevel product={product} />}
    </Tile>
  );
}
