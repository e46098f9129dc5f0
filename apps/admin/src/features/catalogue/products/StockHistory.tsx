import { msg, type Phrase, t } from '@pallu/messages';
import { formatDateTime, formatQuantity } from '@pallu/rules';
import type { Product, StockMovement } from '@pallu/sdk';
import { Pagination } from '@pallu/ui';
import { Card, Row, Rows } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { Loaded } from '../../../components/Loaded';
import { paths } from '../../../data/paths';
import { stockHistoryQuery } from '../../../data/products';
import { dotted } from '../../../data/words';

const PAGE_SIZE = 5;

const REASONS: Record<StockMovement['reason'], Phrase> = {
  edit: msg('Set by hand'),
  import: msg('Imported'),
  order: msg('Ordered'),
  cancellation: msg('Cancelled'),
  expiry: msg('Booking expired'),
  return: msg('Returned'),
  stall: msg('Stall'),
};

export function StockHistory({ product: { _id, unit } }: { product: Product }): ReactElement {
  const [page, setPage] = useState(1);
  const query = useQuery(stockHistoryQuery(_id, { page, limit: PAGE_SIZE }));

  return (
    <Card title={t('Stock history')}>
      <Loaded query={query}>
        {({ items, total }) => (
          <>
            {total === 0 && <p className="muted">{t('The stock has not changed yet.')}</p>}
            <Rows>
              {items.map(({ _id: id, reason, order, variant, change, balance, by, createdAt }) => (
                <Row
                  key={id}
                  title={dotted(REASONS[reason], order && `#${order.number}`, variant)}
                  to={order ? paths.order(order._id) : undefined}
                  aside={
                    <span className="figures">
                      {change < 0 ? '−' : '+'}
                      {formatQuantity(Math.abs(change), unit)}
                    </span>
                  }
                >
                  {dotted(
                    formatDateTime(createdAt),
                    by,
                    t('left {balance}', { balance: formatQuantity(balance, unit) }),
                  )}
                </Row>
              ))}
            </Rows>
            <Pagination page={page} pageCount={Math.ceil(total / PAGE_SIZE)} onChange={setPage} />
          </>
        )}
      </Loaded>
    </Card>
  );
}
