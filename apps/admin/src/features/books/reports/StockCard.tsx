import { Button } from '@mantine/core';
import { counted, formatMoney } from '@pallu/rules';
import type { IdleProduct, StockAges } from '@pallu/sdk/admin';
import { EmptyState } from '@pallu/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { Card } from '../../../components/Card';
import { Loaded } from '../../../components/Loaded';
import { LIST_PAGE_SIZE, PagedList } from '../../../components/PagedList';
import { Row } from '../../../components/Rows';
import { Sheet } from '../../../components/Sheet';
import { idleProductsQuery, stockAgesQuery } from '../../../data/earnings';
import { paths } from '../../../data/paths';
import { dotted } from '../../../data/words';
import { useOpening } from '../../../components/use-opening';
import classes from './Reports.module.css';

type Band = StockAges['bands'][number];

function wordAge({ fromDays, toDays }: Band): string {
  if (toDays === null) return `${fromDays} days or more`;
  return fromDays === 0 ? `Under ${toDays} days` : `${fromDays} to ${toDays - 1} days`;
}

function wordCost({ cost, missingCosts }: Pick<IdleProduct, 'cost' | 'missingCosts'>): string {
  if (missingCosts === 0) return `cost ${formatMoney(cost)}`;
  return cost === 0 ? 'cost not known' : `cost over ${formatMoney(cost)}`;
}

function IdleProducts({ band }: { band: Band }): ReactElement {
  const { close, paging } = useOpening();
  const ages = { fromDays: band.fromDays, toDays: band.toDays ?? undefined };
  const query = useQuery(idleProductsQuery({ ...ages, page: paging.page, limit: LIST_PAGE_SIZE }));
  return (
    <Sheet title={dotted('Stock', wordAge(band))} onClose={close}>
      <PagedList query={query} list={paging} empty={<EmptyState title="Nothing of this age" />}>
        {(product) => (
          <Row
            key={product._id}
            title={product.name}
            picture={product.image}
            to={paths.editProduct(product._id)}
          >
            {dotted(counted(product.days, 'day'), formatMoney(product.value), wordCost(product))}
          </Row>
        )}
      </PagedList>
    </Sheet>
  );
}

export function StockCard({ onSale }: { onSale: (productIds: string[]) => void }): ReactElement {
  const query = useQuery(stockAgesQuery);
  const { params, linkTo } = useOpening();
  const open = query.data?.bands.find(({ fromDays }) => String(fromDays) === params.get('age'));

  return (
    <Card
      title="Stock today"
      description="By the days since it was listed, restocked or last sold."
    >
      <Loaded query={query}>
        {({ bands, unsold }) => {
          const most = Math.max(...bands.map(({ value }) => value));
          const filled = bands.filter(({ products }) => products > 0);
          if (filled.length === 0) return <p className="muted">No stock is counted.</p>;
          return (
            <>
              <table className={classes.table}>
                <tbody>
                  {filled.map((band) => (
                    <tr key={band.fromDays}>
                      <th scope="row">
                        {wordAge(band)}
                        <div className="muted small">{counted(band.products, 'product')}</div>
                        <span
                          className={classes.share}
                          style={{ width: `${(100 * band.value) / (most || 1)}%` }}
                        />
                      </th>
                      <td>
                        <Link {...linkTo({ age: String(band.fromDays) })}>
                          {formatMoney(band.value)}
                        </Link>
                        <small>{wordCost(band)}</small>
                      </td>
                    </tr>
                  ))}
                </tbody>
              </table>
              {unsold.length > 0 && (
                <Button onClick={() => onSale(unsold)}>
                  Put {unsold.length} unsold for 90 days on sale
                </Button>
              )}
            </>
          );
        }}
      </Loaded>
      {open && <IdleProducts band={open} />}
    </Card>
  );
}
