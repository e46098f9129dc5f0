import { t } from '@pallu/messages';
import { formatRupees } from '@pallu/rules';
import { Card, Page, Row, StockLevel } from '@pallu/ui/office';
import type { ReactElement } from 'react';
import { ProductFinder } from '../components/lines/ProductFinder';
import { paths } from '../data/paths';
import { dotted } from '../data/words';
import { BookedBy, isBookedOut } from '../components/lines/BookedBy';

export function SellPage(): ReactElement {
  return (
    <Page
      narrow
      title={t('Sell in chat')}
      description={t('Book a piece and send a link to pay, or record a sale that is paid already.')}
    >
      <Card>
        <ProductFinder>
          {(product) => (
            <Row
              key={product._id}
              title={product.name}
              to={product.stock > 0 ? paths.sellProduct(product._id) : undefined}
              picture={product.image}
              aside={!isBookedOut(product) && <StockLevel product={product} />}
            >
              {dotted(product.code, formatRupees(product.price))}
              {isBookedOut(product) && <BookedBy product={product} />}
            </Row>
          )}
        </ProductFinder>
      </Card>
    </Page>
  );
}
