import { t } from '@pallu/messages';
import { formatQuantity, stockState, type Unit } from '@pallu/rules';
import type { ReactElement } from 'react';
import { Tag } from '../components/tag/Tag';

export function StockLevel({
  product: { stock, stockCounted, unit },
}: {
  product: { stock: number; stockCounted: boolean; unit: Unit };
}): ReactElement {
  if (!stockCounted) return <span className="muted small">{t('Not counted')}</span>;
  const state = stockState(stock);
  if (state === 'out') return <Tag tone="bad">{t('Out of Stock')}</Tag>;
  const quantity = formatQuantity(stock, unit);
  return state === 'low' ? (
    <Tag tone="warning">{t('{quantity} left', { quantity })}</Tag>
  ) : (
    <span className="small">{t('{quantity} in stock', { quantity })}</span>
  );
}
