import { msg, say, t } from '@pallu/messages';
import type { Order } from '@pallu/sdk';
import { Tag } from '@pallu/ui';
import type { ReactElement } from 'react';
import { ATTENTION, AWAITED, ORDER_STATES, PAYMENT_STATES } from '../data/order-words';

/** The first tells which of her orders it is, unless it was called off. Any other is a warning. */
export function CustomerTags({
  order: { status, tags = [] },
}: {
  order: Pick<Order, 'status' | 'tags'>;
}): ReactElement[] {
  const isCounted = status !== 'cancelled' && status !== 'expired';
  return tags.map((words, index) => (
    <Tag key={words} tone={isCounted && index === 0 ? 'neutral' : 'bad'}>
      {words}
    </Tag>
  ));
}

export function OrderTags({
  order: {
    status,
    paymentStatus,
    paymentMethod,
    attention,
    awaits,
    tags,
    courierOwes = 0,
    mergedInto,
    waits,
    resale,
  },
}: {
  order: Order;
}): ReactElement {
  if (mergedInto)
    return (
      <div className="inline">
        <Tag tone="neutral">{t('Merged')}</Tag>
      </div>
    );
  const owesBalance = paymentStatus === 'due' && paymentMethod !== 'cod';
  const payment = owesBalance
    ? ([msg('Balance owed'), 'warning'] as const)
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
        <Tag key={words.code} tone={tone}>
          {say(words)}
        </Tag>
      ))}
      {courierOwes > 0 && isKnown && <Tag tone="warning">{t('COD pending')}</Tag>}
      {resale && <Tag tone="info">{t('Reseller')}</Tag>}
      {waits && <Tag tone="warning">{t('Waiting for her next order')}</Tag>}
      {reasons.map((reason) => (
        <Tag key={reason} tone="bad">
          {say(ATTENTION[reason])}
        </Tag>
      ))}
      <CustomerTags order={{ status, tags }} />
    </div>
  );
}
