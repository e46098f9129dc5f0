import { t } from '@pallu/messages';
import { formatRupees, formatQuantity } from '@pallu/rules';
import type { ProductImport } from '@pallu/sdk/admin';
import { Tag } from '@pallu/ui';
import { Row } from '@pallu/ui/office';
import type { ReactElement } from 'react';
import { dotted } from '../../../data/words';
import { LongList } from './LongList';

const SAMPLES = 3;

type Listed = ProductImport['products'][number];

function wordStock({ stock, unit }: Listed): string {
  if (stock === null) return t('Never sells out');
  return stock === 0
    ? t('Sold out')
    : t('{stock} in stock', { stock: formatQuantity(stock, unit) });
}

/** A few products as the shop would have them, and the rest on request. */
export function ProductRows({ products }: { products: Listed[] }): ReactElement {
  return (
    <LongList items={products} first={SAMPLES}>
      {(product) => {
        const { row, action, name, category, price, listPrice, unit, variants, draft } = product;
        return (
          <Row
            key={row}
            title={name}
            picture={product.image}
            aside={
              draft ? (
                <Tag>{t('Draft')}</Tag>
              ) : (
                <Tag tone="good">{action === 'create' ? t('New') : t('Update')}</Tag>
              )
            }
          >
            <p>
              <strong>
                {unit === 'metre'
                  ? t('{price} a metre', { price: formatRupees(price) })
                  : formatRupees(price)}
              </strong>{' '}
              {listPrice && <s>{formatRupees(listPrice)}</s>}
            </p>
            {dotted(
              wordStock(product),
              variants > 1 &&
                t('{count, plural, one {# variant} other {# variants}}', { count: variants }),
              category,
            )}
          </Row>
        );
      }}
    </LongList>
  );
}
