import type { Order } from '@pallu/sdk';
import { Tag } from '@pallu/ui';
import type { ReactElement } from 'react';
import { ORDER_STATES, PAYMENT_STATES } from '../data/order-words';

export function OrderTags({
  order: { status, paymentStatus, attention },
}: {
  order: Order;
}): ReactElement {
  return (
    <div className="inline">
      {[ORDER_STATES[status], PAYMENT_STATES[paymentStatus]].map(([words, tone]) => (
        <Tag key={words} tone={tone}>
          {words}
        </Tag>
      ))}
      {attention.includes('address-missing') && <Tag tone="bad">No address</Tag>}
      {attention.includes('refund-due') && <Tag tone="bad">Refund due</Tag>}
      {attention.includes('problem') && <Tag tone="bad">Problem</Tag>}
    </div>
  );
}
