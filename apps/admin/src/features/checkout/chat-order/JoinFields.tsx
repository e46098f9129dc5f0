import { Button } from '@mantine/core';
import { t } from '@pallu/messages';
import { formatRupees, toPaise, toRupees } from '@pallu/rules';
import type { Form } from '@pallu/ui';
import { Card, Notice } from '@pallu/ui/office';
import type { ReactElement } from 'react';
import { OrderChoice } from '../../../components/OrderChoice';
import { messageOf } from '../../../data/errors';
import { whoOwes } from '../../../data/who-owes';
import type { Joining } from './use-joining';
import { buyerOf, type ChatOrderValues } from './values';

export function JoinFields({
  draft,
  joining: { offered, id, preview },
}: {
  draft: Form<ChatOrderValues>;
  joining: Joining;
}): ReactElement | null {
  if (offered.length === 0 && !id) return null;
  const result = id && preview.isSuccess ? preview.data : undefined;
  const choose = (orderId?: string): void =>
    draft.set((values) => ({ joins: orderId ? { id: orderId, buyer: buyerOf(values) } : null }));
  return (
    <Card>
      {offered.map((order) => (
        <OrderChoice
          key={order._id}
          order={order}
          label={t('Add to her order #{number}', { number: order.number })}
          checked={order._id === id}
          onChange={(checked) => choose(checked ? order._id : undefined)}
        />
      ))}
      {id && preview.isError && (
        <Notice tone="bad">
          {messageOf(preview.error)}
          <Button variant="default" size="compact-sm" onClick={() => choose()}>
            {t('Make a new order')}
          </Button>
        </Notice>
      )}
      {result && (
        <Notice tone="warning">
          {t('New total {total}.', {
            total: formatRupees(toRupees(toPaise(result.total) - toPaise(result.credited))),
          })}{' '}
          {whoOwes(result)}{' '}
          {result.status !== 'pending' &&
            t('That order is confirmed, so this booking does not expire.')}
        </Notice>
      )}
    </Card>
  );
}
