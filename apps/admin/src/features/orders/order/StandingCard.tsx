import { Button } from '@mantine/core';
import { formatDateTime, formatMoney } from '@pallu/rules';
import type { StaffOrder } from '@pallu/sdk';
import { Steps } from '@pallu/ui';
import type { ReactElement } from 'react';
import { Card } from '../../../components/Card';
import { Notice } from '../../../components/Notice';
import { CustomerTags, OrderTags } from '../../../components/OrderTags';
import type { OpenDialog } from './dialogs';
import { MoneyNotices } from './MoneyNotices';

const JOURNEY = {
  processing: 'Confirmed',
  packed: 'Packed',
  'in-transit': 'Sent',
  delivered: 'Delivered',
};

const AWAITED = {
  payment: 'it is not paid',
  advance: 'its advance is not paid',
  confirmation: 'it is not confirmed',
  quote: 'you have not priced its shipping',
};

const RISKS = {
  'refused-before': 'This customer has refused a parcel before',
  'large-first-order': 'This is a large order from someone who has not yet taken a delivery',
};

/** How far the order has come, and whatever waits for the seller. */
export function StandingCard({
  order,
  onOpen,
}: {
  order: StaffOrder;
  onOpen: OpenDialog;
}): ReactElement {
  const { status, attention, holdUntil, problem, refundDue, awaits, risk, claims } = order;
  const reached = Object.keys(JOURNEY).indexOf(status);

  return (
    <Card>
      <div className="inline">
        <div role="status" aria-label="State of the order">
          <OrderTags order={{ ...order, tags: [] }} />
        </div>
        <CustomerTags order={order} />
      </div>
      {reached >= 0 && <Steps label="Progress" steps={Object.values(JOURNEY)} reached={reached} />}
      {problem && (
        <Notice tone="bad">
          {problem}
          <Button variant="default" size="compact-sm" onClick={() => onOpen('resolve')}>
            I have dealt with it
          </Button>
        </Notice>
      )}
      {awaits && risk && (
        <Notice tone="warning">
          {RISKS[risk]}, so it waits for a yes. Confirm it yourself if you have spoken to them.
        </Notice>
      )}
      <MoneyNotices order={order} onOpen={onOpen} />
      {status === 'pending' && claims.length === 0 && holdUntil && (
        <Notice>
          Held until {formatDateTime(holdUntil)}. If {AWAITED[awaits ?? 'payment']} by then, it goes
          back on sale by itself.
          <Button variant="default" size="compact-sm" onClick={() => onOpen('hold')}>
            Hold it longer
          </Button>
        </Notice>
      )}
      {attention.includes('address-missing') && (
        <Notice tone="warning">
          There is no address yet. The WhatsApp message asks her for it.
        </Notice>
      )}
      {refundDue > 0 && (
        <Notice tone="warning">
          You owe the customer {formatMoney(refundDue)}
          {attention.includes('refund-due') ? '' : ' once the return is with you'}.
        </Notice>
      )}
      {attention.includes('parcel-refused') && (
        <Notice tone="warning">
          A refused parcel is coming back. Its pieces go on sale when you take the return.
        </Notice>
      )}
    </Card>
  );
}
