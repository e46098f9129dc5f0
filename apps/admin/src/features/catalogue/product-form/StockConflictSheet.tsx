import { Button } from '@mantine/core';
import { formatQuantity, type Unit } from '@pallu/rules';
import type { ReactElement } from 'react';
import { Sheet, SheetButtons } from '../../../components/Sheet';
import { parseNumber } from '../../../data/typed-values';
import { titleOf, type VariantValues } from './values';

interface StockConflictSheetProps {
  variant: VariantValues;
  stockNow: number;
  unit: Unit;
  onSettle: (variant: VariantValues) => void;
  onClose: () => void;
}

/** Only the seller knows whether the new figure was counted before or after the sale. */
export function StockConflictSheet({
  variant,
  stockNow,
  unit,
  onSettle,
  onClose,
}: StockConflictSheetProps): ReactElement {
  const words = (stock: number | null): string =>
    stock === null ? 'not counted' : formatQuantity(stock, unit);
  const typed = words(variant.stockCounted ? parseNumber(variant.stock) : null);
  const informed = { ...variant, shownStock: stockNow };

  return (
    <Sheet title="The stock changed while you were editing" onClose={onClose}>
      <p>
        {titleOf(variant) && `${titleOf(variant)}: `}It was {words(variant.shownStock)} when you
        opened this page and is now {words(stockNow)}, most likely because of an order. You entered{' '}
        {typed}. Your other changes are saved either way.
      </p>
      <SheetButtons>
        <Button variant="default" onClick={() => onSettle(informed)}>
          Set to {typed}
        </Button>
        <Button
          data-autofocus
          onClick={() => onSettle({ ...informed, stock: String(stockNow), stockCounted: true })}
        >
          Keep {words(stockNow)}
        </Button>
      </SheetButtons>
    </Sheet>
  );
}
