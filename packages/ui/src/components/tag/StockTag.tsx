import { stockState } from '@pallu/rules';
import type { ReactElement } from 'react';
import { Tag } from './Tag';

/** Says nothing while there is plenty. */
export function StockTag({ stock }: { stock: number }): ReactElement | null {
  const state = stockState(stock);
  if (state === 'available') return null;
  return state === 'out' ? <Tag>Out of Stock</Tag> : <Tag tone="warning">Low Stock</Tag>;
}
