import { Button } from '@mantine/core';
import { say, t } from '@pallu/messages';
import { formatDate } from '@pallu/rules';
import type { Order } from '@pallu/sdk';
import {
  EmptyState,
  ErrorState,
  IconChevronRight,
  IconPackage,
  LoadingState,
  Pagination,
  Picture,
  Tag,
} from '@pallu/ui';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router-dom';
import { useRupees } from '../../data/currency';
import { ORDERS_PER_PAGE, useMyOrders } from '../../data/orders';
import { orderPath, paths } from '../../data/paths';
import classes from './Orders.module.css';
import { STATUSES } from './wording';

const RECENT = 3;

function OrderRow({
  order: { token, number, awaits, status, products, createdAt, total, mergedInto },
}: {
  order: Order;
}): ReactElement {
  const rupees = useRupees();
  const { label, tone } = mergedInto
    ? { label: t('Added to another order'), tone: 'neutral' as const }
    : awaits === 'confirmation'
      ? { label: t('Please confirm'), tone: 'warning' as const }
      : { ...STATUSES[status], ...(awaits === 'quote' && { label: t('Awaiting our quote') }) };
  return (
    <Link to={orderPath(token)} className={classes.row}>
      <Picture src={products[0]?.image ?? ''} alt="" sizes="52px" />
      <span>
        <span>
          <strong>{t('Order {number}', { number })}</strong> <Tag tone={tone}>{say(label)}</Tag>
        </span>
        <span className="small">{products.map(({ name }) => name).join(', ')}</span>
        <span className="muted small">
          {formatDate(createdAt)}
          {!mergedInto && ` · ${rupees(total)}`}
        </span>
      </span>
      <IconChevronRight size={18} />
    </Link>
  );
}

/** With `most`, only the newest few and no pages. */
export function OrderList({ most }: { most?: number }): ReactElement {
  const [page, setPage] = useState(1);
  const { data, error, refetch } = useMyOrders(page);
  if (!data)
    return error ? (
      <ErrorState message={error.message} onRetry={() => void refetch()} />
    ) : (
      <LoadingState />
    );
  if (data.total === 0) {
    return most ? (
      <p className="muted">{t('You have no orders yet.')}</p>
    ) : (
      <EmptyState title={t('You have no orders yet.')} icon={<IconPackage size={30} />}>
        <Button component={Link} to={paths.shop}>
          {t('Continue Shopping')}
        </Button>
      </EmptyState>
    );
  }
  return (
    <div>
      <ul className="ruled" aria-label={t('Orders')}>
        {data.items.slice(0, most).map((order) => (
          <li key={order._id}>
            <OrderRow order={order} />
          </li>
        ))}
      </ul>
      {!most && (
        <Pagination
          page={page}
          pageCount={Math.ceil(data.total / ORDERS_PER_PAGE)}
          onChange={setPage}
        />
      )}
      {most && data.total > most && (
        <Link to={paths.orders} className="text-action">
          {t('See all {total} orders', { total: data.total })}
        </Link>
      )}
    </div>
  );
}

export function RecentOrders(): ReactElement {
  return (
    <section className="stack">
      <h2>{t('Recent Orders')}</h2>
      <OrderList most={RECENT} />
    </section>
  );
}
