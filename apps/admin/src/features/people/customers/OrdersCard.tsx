import { t } from '@pallu/messages';
import { describeLines, formatDate, formatRupees } from '@pallu/rules';
import { EmptyState } from '@pallu/ui';
import { Card, Row, Rows } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { Loaded } from '../../../components/Loaded';
import { OrderTags } from '../../../components/OrderTags';
import { Pager } from '../../../components/Pager';
import { ordersQuery } from '../../../data/orders';
import { paths } from '../../../data/paths';
import { dotted } from '../../../data/words';

const PAGE_SIZE = 10;

export function OrdersCard({ customerId }: { customerId: string }): ReactElement {
  const [page, setPage] = useState(1);
  const query = useQuery(ordersQuery({ customerId, page, limit: PAGE_SIZE }));
  return (
    <Card title={t('Orders')}>
      <Loaded query={query}>
        {({ items, total }) =>
          total === 0 ? (
            <EmptyState title={t('No orders yet')} />
          ) : (
            <>
              <Rows>
                {items.map((order) => (
                  <Row
                    key={order._id}
                    title={dotted(`#${order.number}`, formatDate(order.createdAt))}
                    to={paths.order(order._id)}
                    picture={order.products[0]?.image ?? ''}
                    aside={<span className="figures">{formatRupees(order.total)}</span>}
                  >
                    <p>{describeLines(order)}</p>
                    <OrderTags order={{ ...order, tags: [] }} />
                  </Row>
                ))}
              </Rows>
              <Pager list={{ page, setPage }} total={total} pageSize={PAGE_SIZE} />
            </>
          )
        }
      </Loaded>
    </Card>
  );
}
