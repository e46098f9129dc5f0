import { t } from '@pallu/messages';
import { Page } from '@pallu/ui/office';
import type { ReactElement } from 'react';
import { StockCount } from '../features/selling/counter/StockCount';

export function CountStockPage(): ReactElement {
  return (
    <Page title={t('Count stock')} narrow>
      <StockCount />
    </Page>
  );
}
