import { t } from '@pallu/messages';
import { addressLines } from '@pallu/rules';
import type { Order } from '@pallu/sdk';
import { Card, Rows } from '@pallu/ui/office';
import type { ReactElement } from 'react';
import { OrderTags } from '../../../components/OrderTags';
import { LineRow } from './LinesCard';
import { OrderTotal } from './StandingCard';

/** What a list knows of an order. It has no buttons, since it may be out of date. */
export function OrderGlance({ order }: { order: Order }): ReactElement {
  const { name, address, phone, products } = { ...order, ...order.resale };
  return (
    <Card>
      <OrderTotal order={order} />
      <OrderTags order={order} />
      <Rows>
        {products.map((line) => (
          <LineRow key={line.lineId} line={line} />
        ))}
      </Rows>
      <p className="written">
        {[name || t('No name yet'), ...(address ? addressLines(address) : []), phone].join('\n')}
      </p>
    </Card>
  );
}
