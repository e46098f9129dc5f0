import { Button } from '@mantine/core';
import { t } from '@pallu/messages';
import { formatRupees } from '@pallu/rules';
import { ActionBar, Card, Figures, MoneyInput } from '@pallu/ui/office';
import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { newIdempotencyKey } from '../../../data/attempt-key';
import type { Item, Scanned } from '../../../data/counter';
import { onDevice } from '../../../data/on-device';
import { checkOptionalNumber } from '../../../data/typed-values';
import { quantityOf, ScannedRows, withScan } from './ScannedRows';
import { Scanner } from './Scanner';

export type Way = 'cash' | 'upi' | 'both';

export interface BasketValues {
  lines: Scanned[];
  finalPrice: string;
  /** New with each change, so that only the very same sale counts as a repeat. */
  key: string;
  /** The total of a booking that was asked for and not answered. It may hold the pieces, so they cannot be priced again. */
  asked?: number;
  /** While the customer pays. In the shop her pieces are booked meanwhile, as `order`. */
  paying?: { way: Way; total: number; order?: { _id: string; revision: number } };
}

/** It outlasts a reload, which in the shop would otherwise leave its pieces booked. */
export const basket = onDevice<BasketValues>('counter');

export const EMPTY: BasketValues = { lines: [], finalPrice: '', key: '' };

export function editBasket(changes: Partial<BasketValues>): void {
  basket.set({
    ...(basket.get() ?? EMPTY),
    key: newIdempotencyKey(),
    asked: undefined,
    ...changes,
  });
}

export function faultIn({ lines, finalPrice }: BasketValues): string | undefined {
  const unsure = lines.find(
    (line) =>
      !(quantityOf(line) > 0) || (line.unit === 'piece' && !Number.isInteger(quantityOf(line))),
  );
  if (unsure) return t('Please say how much of {name}.', { name: unsure.name });
  return checkOptionalNumber(finalPrice);
}

function add(item: Item): string | undefined {
  const { name, left, isBooked } = item;
  if (left === 0)
    return isBooked
      ? t('{name} is booked, or at a stall.', { name })
      : t('{name} is not on sale.', { name });
  editBasket({ lines: withScan(basket.get()?.lines ?? [], item, left) });
  return undefined;
}

interface BasketProps extends Pick<ComponentProps<typeof Scanner>, 'find'> {
  values: BasketValues;
  /** Nothing while it is being worked out. */
  total: number | undefined;
  failure: string | undefined;
  busy?: boolean;
  onPay: (way: Way, total: number) => void;
  /** Under the total. */
  children?: ReactNode;
}

export function Basket({
  values,
  find,
  total,
  failure,
  busy,
  onPay,
  children,
}: BasketProps): ReactElement {
  const { lines, finalPrice, paying } = values;
  const ways: [Way, string][] = [
    ['both', t('Both')],
    ['upi', 'UPI'],
    ['cash', t('Cash')],
  ];
  return (
    <>
      <Card>
        <Scanner find={find} onItem={add} paused={paying !== undefined || busy} />
        <ScannedRows
          lines={lines}
          note={({ price }) => formatRupees(price)}
          asksCount={({ left }) => left > 1}
          onChange={(next) => editBasket({ lines: next })}
        />
      </Card>
      {lines.length > 0 && (
        <>
          <Card>
            <Figures figures={{ [t('Total')]: total === undefined ? '…' : formatRupees(total) }} />
            <MoneyInput
              label={t('Final price')}
              value={finalPrice}
              onChange={({ target }) => editBasket({ finalPrice: target.value })}
            />
            {children}
          </Card>
          <ActionBar failure={paying ? undefined : failure}>
            {ways.map(([way, words]) => (
              <Button
                key={way}
                variant={way === 'both' ? 'default' : 'filled'}
                disabled={total === undefined || busy}
                onClick={() => total !== undefined && onPay(way, total)}
              >
                {words}
              </Button>
            ))}
          </ActionBar>
        </>
      )}
    </>
  );
}
