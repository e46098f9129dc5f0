import { Button } from '@mantine/core';
import { t } from '@pallu/messages';
import { formatRupees } from '@pallu/rules';
import type { IdleProduct, StockAges } from '@pallu/sdk/admin';
import { EmptyState } from '@pallu/ui';
import { Card, Row, Sheet } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { Loaded } from '../../../components/Loaded';
import { LIST_PAGE_SIZE, PagedList } from '../../../components/PagedList';
import { idleProductsQuery, stockAgesQuery } from '../../../data/earnings';
import { paths } from '../../../data/paths';
import { dotted } from '../../../data/words';
import { useOpening } from '../../../components/use-opening';
import classes from './Reports.module.css';

type Band = StockAges['bands'][number];

function wordAge({ fromDays, toDays }: Band): string {
  if (toDays === null) return t('{fromDays} days or more', { fromDays });
  return fromDays === 0
    ? t('Under {toDays} days', { toDays })
    : t('{fromDays} to {toDays} days', { fromDays, toDays: toDays - 1 });
}

function wordCost({ cost, missingCosts }: Pick<IdleProduct, 'cost' | 'missingCosts'>): string {
  if (missingCosts === 0) return t('cost {amount}', { amount: formatRupees(cost) });
  return cost === 0 ? t('cost not known') : t('cost over {amount}', { amount: formatRupees(cost) });
}

function IdleProducts({ band }: { band: Band }): ReactElement {
  const { close, paging } = useOpening();
  const ages = { fromDays: band.fromDays, toDays: band.toDays ?? undefined };
  const query = useQuery(idleProductsQuery({ ...ages, page: paging.page, limit: LIST_PAGE_SIZE }));
  return (
    <Sheet title={dotted(t('Stock'), wordAge(band))} onClose={close}>
      <PagedList
        query={query}
        list={paging}
        empty={<EmptyState title={t('Nothing of this age')} />}
      >
        {(product) => (
          <Row
            key={product._id}
            title={product.name}
            picture={product.image}
            to={paths.editProduct(product._id)}
          >
            {dotted(
              t('{count, plural, one {# day} other {# days}}', { count: product.days }),
              formatRupees(product.value),
              wordCost(product),
            )}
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
      title={t('Stock today')}
      description={t('By the days since it was listed, restocked or last sold.')}
    >
      <Loaded query={query}>
        {({ bands, unsold }) => {
          const most = Math.max(...bands.map(({ value }) => value));
          const filled = bands.filter(({ products }) => products > 0);
          if (filled.length === 0) return <p className="muted">{t('No stock is counted.')}</p>;
          return (
            <>
              <table className={classes.table}>
                <tbody>
                  {filled.map((band) => (
                    <tr key={band.fromDays}>
                      <th scope="row">
                        {wordAge(band)}
                        <div className="muted small">
                          {t('{count, plural, one {# product} other {# products}}', {
                            count: band.products,
                          })}
                        </div>
                        <span
                          className={classes.share}
                          style={{ width: `${(100 * band.value) / (most || 1)}%` }}
                        />
                      </th>
                      <td>
                        <Link {...linkTo({ age: String(band.fromDays) })}>
                          {formatRupees(band.value)}
                        </Link>
                        <small>{wordCost(band)}</small>
                      </td>
                    </tr>
                  ))}
                </tbody>
              </table>
              {unsold.length > 0 && (
                <Button onClick={() => onSale(unsold)}>
                  {t('Make an offer on {count} unsold for 90 days', { count: unsold.length })}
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
