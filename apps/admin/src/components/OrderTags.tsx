import type { Order } from '@pallu/sdk';
import { Tag } from '@pallu/ui';
import type { ReactElement } from 'react';
import { ATTENTION, AWAITED, ORDER_STATES, PAYMENT_STATES } from '../data/order-words';

export function CustomerTags({
  order: { tags = [] },
}: {
  order: Pick<Order, 'tags'>;
}): ReactElement[] {
  return tags.map((words) => (
    <Tag key={words} tone={words.endsWith(' order') ? 'neutral' : 'bad'}>
      {words}
    </Tag>
  ));
}

export function OrderTags({
  order: { status, paymentStatus, paymentMethod, attention, awaits, tags, courierOwes = 0 },
}: {
  order: Order;
}): ReactElement {
  const owesBalance = paymentStatus === 'due' && paymentMethod !== 'cod';
  const payment = owesBalance
    ? (['Balance owed', 'warning'] as const)
    : PAYMENT_STATES[paymentStatus];
  const isKnown = !attention.includes('cod-to-check');
  // The states' own tags say these.
  const said = ['upi-to-confirm', 'cod-to-confirm', status === 'refused' && 'parcel-refused'];
  const reasons = attention.filter((reason) => !said.includes(reason));
  return (
    <div className="inline">
      {(awaits && paymentStatus === 'pending'
        ? [AWAITED[awaits]]
        : [ORDER_STATES[status], ...(isKnown ? [payment] : [])]
      ).map(([words, tone]) => (
        <Tag key={words} tone={tone}>
          {words}
        </Tag>
      ))}
      {courierOwes > 0 && isKnown && <Tag tone="warning">COD pending</Tag>}
      {reasons.map((reason) => (
        <Tag key={reason} tone="bad">
          {ATTENTION[reason]}
        </Tag>
      ))}
      <CustomerTags order={{ tags }} />
    </div>
  );
}
