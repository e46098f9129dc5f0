import { t } from '@pallu/messages';
import { addressLines, describeLines, formatDateTime, formatRupees } from '@pallu/rules';
import type { Order } from '@pallu/sdk';
import { Picture } from '@pallu/ui';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { OrderTags } from '../../../components/OrderTags';
import { Tick, TickAll, type Ticking } from '../../../components/Ticks';
import { useFromHere } from '../../../components/way-back';
import { paths } from '../../../data/paths';
import { dotted } from '../../../data/words';
import { CHANNELS } from './filters';
import classes from './Orders.module.css';

export function OrderTable({ orders, ...ticking }: Ticking & { orders: Order[] }): ReactElement {
  const state = useFromHere();
  return (
    <table className={`table ${classes.table}`} aria-label={t('Orders')}>
      <thead>
        <tr>
          <TickAll ids={orders.map(({ _id }) => _id)} {...ticking} />
          <th>{t('Order')}</th>
          <th>{t('Customer')}</th>
          <th>{t('Products')}</th>
          <th>{t('Status')}</th>
          <th data-end>{t('Total')}</th>
        </tr>
      </thead>
      <tbody>
        {orders.map((order) => (
          <tr key={order._id} data-selected={ticking.selected.includes(order._id) || undefined}>
            <Tick id={order._id} name={`#${order.number}`} {...ticking} />
            <td className={classes.number}>
              <Link to={paths.order(order._id)} state={state}>
                #{order.number}
              </Link>
              <div className="muted small">
                {dotted(
                  formatDateTime(order.createdAt),
                  order.channel !== 'web' && CHANNELS[order.channel],
                )}
              </div>
            </td>
            <td className={classes.customer}>
              {order.name || t('No name yet')}
              <div className="muted small">{order.email || order.phone}</div>
              <div className="muted small">
                {order.address && addressLines(order.address).join(', ')}
              </div>
            </td>
            <td className={classes.products}>
              <div>
                <Picture src={order.products[0]?.image ?? ''} alt="" sizes="64px" />
                <p>{describeLines(order)}</p>
              </div>
            </td>
            <td className={classes.state}>
              <OrderTags order={order} />
            </td>
            <td className={`figures ${classes.total}`} data-end>
              {formatRupees(order.total)}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
