import { t } from '@pallu/messages';
import { Card, Row, Rows, StockLevel } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { Loaded } from '../../../components/Loaded';
import { paths } from '../../../data/paths';
import { productsQuery } from '../../../data/products';

const SHOWN = 5;

export function LowStock(): ReactElement {
  const query = useQuery(productsQuery({ view: 'low', limit: SHOWN }));
  const total = query.data?.total ?? 0;

  return (
    <Card
      title={t('Low stock')}
      action={
        total > SHOWN && (
          <Link to={`${paths.products}?view=low`}>{t('See all {count}', { count: total })}</Link>
        )
      }
    >
      <Loaded query={query}>
        {({ items }) =>
          total === 0 ? (
            <p className="muted">{t('Nothing is running low.')}</p>
          ) : (
            <Rows>
              {items.map((product) => (
                <Row
                  key={product._id}
                  title={product.name}
                  to={paths.editProduct(product._id)}
                  picture={product.image}
                  aside={<StockLevel product={product} />}
                />
              ))}
            </Rows>
          )
        }
      </Loaded>
    </Card>
  );
}
