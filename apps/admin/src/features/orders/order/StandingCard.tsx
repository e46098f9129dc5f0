import { Button } from '@mantine/core';
import { msg, say, t } from '@pallu/messages';
import { formatDateTime, formatRupees } from '@pallu/rules';
import type { Order, StaffOrder } from '@pallu/sdk';
import { Steps } from '@pallu/ui';
import { Card, Notice } from '@pallu/ui/office';
import type { ReactElement } from 'react';
import { CustomerTags, OrderTags } from '../../../components/OrderTags';
import type { OpenDialog } from './dialogs';
import { MoneyNotices } from './MoneyNotices';
import { OneParcelNotices } from './OneParcelNotices';
import classes from './Order.module.css';

const JOURNEY = {
  processing: msg('Confirmed'),
  packed: msg('Packed'),
  'in-transit': msg('Sent'),
  delivered: msg('Delivered'),
};

const IF_NOT = {
  payment: msg('If it is not paid by then, it goes back on sale by itself.'),
  advance: msg('If its advance is not paid by then, it goes back on sale by itself.'),
  confirmation: msg('If it is not confirmed by then, it goes back on sale by itself.'),
  quote: msg('If you have not priced its shipping by then, it goes back on sale by itself.'),
};

const RISKS = {
  'refused-before': msg('This customer has refused a parcel before.'),
  'large-first-order': msg('This is a large order from someone who has not yet taken a delivery.'),
};

export function OrderTotal({ order: { name, total } }: { order: Order }): ReactElement {
  return (
    <p className={classes.total}>
      <strong>{formatRupees(total)}</strong> {name}
    </p>
  );
}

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
      <OrderTotal order={order} />
      <div className="inline">
        <div role="status" aria-label={t('State of the order')}>
          <OrderTags order={{ ...order, tags: [] }} />
        </div>
        <CustomerTags order={order} />
      </div>
      {reached >= 0 && (
        <Steps label={t('Progress')} steps={Object.values(JOURNEY).map(say)} reached={reached} />
      )}
      {problem && (
        <Notice tone="bad">
          {problem}
          <Button variant="default" size="compact-sm" onClick={() => onOpen('resolve')}>
            {t('I have solved it')}
          </Button>
        </Notice>
      )}
      {awaits && risk && (
        <Notice tone="warning">
          {say(RISKS[risk])}{' '}
          {t('The order waits for her yes. Confirm it yourself if you have spoken to her.')}
        </Notice>
      )}
      <MoneyNotices order={order} onOpen={onOpen} />
      {status === 'pending' && claims.length === 0 && holdUntil && (
        <Notice>
          {t('Booked till {time}.', { time: formatDateTime(holdUntil) })}{' '}
          {awaits === 'advance' &&
            `${t('The advance is {amount}.', { amount: formatRupees(order.payNow) })} `}
          {say(IF_NOT[awaits ?? 'payment'])}
          <Button variant="default" size="compact-sm" onClick={() => onOpen('hold')}>
            {t('Extend booking')}
          </Button>
        </Notice>
      )}
      {attention.includes('address-missing') && (
        <Notice tone="warning">
          {t('There is no address yet. The WhatsApp message asks her for it.')}
        </Notice>
      )}
      {refundDue > 0 && (
        <Notice tone="warning">
          {attention.includes('refund-due')
            ? t('You owe the customer {amount}.', { amount: formatRupees(refundDue) })
            : t('You owe the customer {amount} once the return is with you.', {
                amount: formatRupees(refundDue),
              })}
        </Notice>
      )}
      {attention.includes('parcel-refused') && (
        <Notice tone="warning">
          {t('A refused parcel is coming back. Its pieces go on sale when you take the return.')}
        </Notice>
      )}
      <OneParcelNotices order={order} onOpen={onOpen} />
    </Card>
  );
}
