import { Button, Checkbox } from '@mantine/core';
import { t } from '@pallu/messages';
import { formatDateTime, formatRupees } from '@pallu/rules';
import type { Flood } from '@pallu/sdk';
import { Card, useConfirm } from '@pallu/ui/office';
import { type ReactElement, useState } from 'react';
import { useAction } from '../../../components/use-action';
import { clearFlood, dismissFlood } from '../../../data/following-up';
import { dotted } from '../../../data/words';

export function FloodCard({ flood: { _id, noticedAt, orders } }: { flood: Flood }): ReactElement {
  const [spared, setSpared] = useState<string[]>([]);
  const confirm = useConfirm();
  const ids = orders.map((order) => order._id).filter((id) => !spared.includes(id));
  const clear = useAction((orderIds: string[]) => clearFlood(_id, orderIds), {
    done: ({ cancelled, blocked }) =>
      t(
        'Cancelled {orders, plural, one {# order} other {# orders}} and blocked {phones, plural, one {# phone} other {# phones}}',
        { orders: cancelled, phones: blocked },
      ),
  });
  const dismiss = useAction(() => dismissFlood(_id), { done: ({ message }) => message });
  const question = {
    title: t('{count, plural, one {Cancel # order?} other {Cancel # orders?}}', {
      count: ids.length,
    }),
    message: t(
      'Their pieces go back on sale, and their phones are blocked, except for customers who have taken a delivery. Orders from that internet connection must be paid online for a day.',
    ),
    action: t('Cancel and block'),
    cancel: t('Go back'),
  };
  const pieces = orders.reduce((total, order) => total + order.pieces, 0);

  return (
    <Card
      title={t(
        '{count, plural, one {# unpaid piece from one internet connection} other {# unpaid pieces from one internet connection}}',
        { count: pieces },
      )}
      description={t('Noticed {time}. Untick any order that you know to be real.', {
        time: formatDateTime(noticedAt),
      })}
    >
      <div className="inline">
        <Button
          disabled={ids.length === 0}
          loading={clear.busy}
          onClick={() => confirm(question, () => clear.run(ids))}
        >
          {t('Cancel and block {count}', { count: ids.length })}
        </Button>
        <Button variant="default" loading={dismiss.busy} onClick={() => dismiss.run()}>
          {t('They are real')}
        </Button>
      </div>
      {orders.map((order) => (
        <Checkbox
          key={order._id}
          size="md"
          label={`#${order.number} ${order.name}`}
          description={dotted(
            order.phone,
            t('{count, plural, one {# piece} other {# pieces}}', { count: order.pieces }),
            formatRupees(order.total),
          )}
          checked={!spared.includes(order._id)}
          onChange={({ target }) =>
            setSpared(
              target.checked ? spared.filter((id) => id !== order._id) : [...spared, order._id],
            )
          }
        />
      ))}
    </Card>
  );
}
