import { formatMoney } from '@pallu/rules';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { Card } from '../../../components/Card';
import { Loaded } from '../../../components/Loaded';
import { Row, Rows } from '../../../components/Rows';
import { describeLines } from '../../../data/order-words';
import { ordersQuery } from '../../../data/orders';
import { paths } from '../../../data/paths';
import { dotted } from '../../../data/words';

const SHOWN = 5;

export function ToPack(): ReactElement {
  const query = useQuery(ordersQuery({ status: 'processing', limit: SHOWN }));
  const total = query.data?.total ?? 0;

  return (
    <Card
      title="To pack today"
      action={total > SHOWN && <Link to={`${paths.orders}?view=processing`}>See all {total}</Link>}
    >
      <Loaded query={query}>
        {({ items }) =>
          total === 0 ? (
            <p className="muted">Nothing is waiting to be packed.</p>
          ) : (
            <Rows>
              {items.map((order) => (
                <Row
                  key={order._id}
                  title={dotted(`#${order.number}`, order.name)}
                  to={paths.order(order._id)}
                  picture={order.products[0]?.image}
                  aside={<span className="figures small">{formatMoney(order.total)}</span>}
                >
                  {describeLines(order)}
                </Row>
              ))}
            </Rows>
          )
        }
      </Loaded>
    </Card>
  );
}
