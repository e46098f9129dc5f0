import type { Order } from '@pallu/sdk';
import { Tag } from '@pallu/ui';
import type { ReactElement } from 'react';
import { AWAITED, ORDER_STATES, PAYMENT_STATES } from '../data/order-words';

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
  order: { status, paymentStatus, paymentMethod, attention, awaits, tags },
}: {
  order: Order;
}): ReactElement {
  const owesBalance = paymentStatus === 'due' && paymentMethod !== 'cod';
  const payment = owesBalance
    ? (['Balance owed', 'warning'] as const)
    : PAYMENT_STATES[paymentStatus];
  return (
    <div className="inline">
      {(awaits && paymentStatus === 'pending'
        ? [AWAITED[awaits]]
        : [ORDER_STATES[status], payment]
      ).map(([words, tone]) => (
        <Tag key={words} tone={tone}>
          {words}
        </Tag>
      ))}
      {attention.includes('address-missing') && <Tag tone="bad">No address</Tag>}
      {attention.includes('upi-overdue') && <Tag tone="bad">Waiting 3 days</Tag>}
      {attention.includes('refund-due') && <Tag tone="bad">Refund due</Tag>}
      {attention.includes('return-requested') && <Tag tone="bad">Request to answer</Tag>}
      {attention.includes('parcel-refused') && status !== 'refused' && (
        <Tag tone="bad">Parcel refused</Tag>
      )}
      {attention.includes('problem') && <Tag tone="bad">Problem</Tag>}
      <CustomerTags order={{ tags }} />
    </div>
  );
}
