import { t } from '@pallu/messages';
import { Card, Page } from '@pallu/ui/office';
import type { ReactElement } from 'react';
import { PieceTile } from '../components/lines/PieceTile';
import { ProductFinder } from '../components/lines/ProductFinder';
import { paths } from '../data/paths';
import { ScreenshotButton } from '../features/checkout/screenshot/ScreenshotButton';

export function SellPage(): ReactElement {
  return (
    <Page title={t('Sell in chat')} actions={<ScreenshotButton />}>
      <Card>
        <ProductFinder>
          {(product) => (
            <PieceTile key={product._id} product={product} to={paths.sellProduct(product._id)} />
          )}
        </ProductFinder>
      </Card>
    </Page>
  );
}
