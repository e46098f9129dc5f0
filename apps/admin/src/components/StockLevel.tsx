import { t } from '@pallu/messages';
import { formatQuantity, stockState } from '@pallu/rules';
import type { Product } from '@pallu/sdk';
import { Tag } from '@pallu/ui';
import type { ReactElement } from 'react';

export function StockLevel({
  product: { stock, stockCounted, unit },
}: {
  product: Product;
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
