import { t } from '@pallu/messages';
import { formatRupees } from '@pallu/rules';
import type { Order } from '@pallu/sdk';
import { Row } from '@pallu/ui/office';
import type { ReactElement } from 'react';
import { NavLink } from 'react-router-dom';
import { paths } from '../data/paths';
import { dotted } from '../data/words';
import { OrderTags } from './OrderTags';

/** `state` is for the order's way back. */
export function OrderRow({ order, state }: { order: Order; state?: unknown }): ReactElement {
  return (
    <Row
      picture={order.products[0]?.image ?? ''}
      title={
        <NavLink to={paths.order(order._id)} state={state}>
          {dotted(`#${order.number}`, order.name || t('No name yet'))}
        </NavLink>
      }
    >
      <p>{formatRupees(order.total)}</p>
      <OrderTags order={{ ...order, tags: [] }} />
    </Row>
  );
}
