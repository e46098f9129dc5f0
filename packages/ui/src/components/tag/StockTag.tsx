import { t } from '@pallu/messages';
import { stockState } from '@pallu/rules';
import type { ReactElement } from 'react';
import { Tag } from './Tag';

/** Says nothing while there is plenty. */
export function StockTag({ stock }: { stock: number }): ReactElement | null {
  const state = stockState(stock);
  if (state === 'available') return null;
  return state === 'out' ? (
    <Tag>{t('Out of Stock')}</Tag>
  ) : (
    <Tag tone="warning">{t('Low Stock')}</Tag>
  );
}
