import { Button, Checkbox } from '@mantine/core';
import { counted, formatDateTime, formatMoney } from '@pallu/rules';
import type { Flood } from '@pallu/sdk';
import { type ReactElement, useState } from 'react';
import { Card } from '../../../components/Card';
import { useConfirm } from '../../../components/confirm';
import { useAction } from '../../../components/use-action';
import { clearFlood, dismissFlood } from '../../../data/following-up';
import { dotted } from '../../../data/words';

export function FloodCard({ flood: { _id, noticedAt, orders } }: { flood: Flood }): ReactElement {
  const [spared, setSpared] = useState<string[]>([]);
  const confirm = useConfirm();
  const ids = orders.map((order) => order._id).filter((id) => !spared.includes(id));
  const clear = useAction((orderIds: string[]) => clearFlood(_id, orderIds), {
    done: ({ cancelled, blocked }) =>
      `Cancelled ${counted(cancelled, 'order')} and blocked ${counted(blocked, 'phone')}`,
  });
  const dismiss = useAction(() => dismissFlood(_id), { done: ({ message }) => message });
  const question = {
    title: `Cancel ${counted(ids.length, 'order')}?`,
    message:
      'Their pieces go back on sale, and their phones are blocked, except for customers who have taken a delivery. That network must pay online for a day.',
    action: 'Cancel and block',
    cancel: 'Go back',
  };
  const pieces = orders.reduce((total, order) => total + order.pieces, 0);

  return (
    <Card
      title={`${counted(pieces, 'unpaid piece')} from one network`}
      description={`Noticed ${formatDateTime(noticedAt)}. Untick any order that you know to be real.`}
    >
      <div className="inline">
        <Button
          disabled={ids.length === 0}
          loading={clear.busy}
          onClick={() => confirm(question, () => clear.run(ids))}
        >
          Cancel and block {ids.length}
        </Button>
        <Button variant="default" loading={dismiss.busy} onClick={() => dismiss.run()}>
          They are real
        </Button>
      </div>
      {orders.map((order) => (
        <Checkbox
          key={order._id}
          size="md"
          label={`#${order.number} ${order.name}`}
          description={dotted(
            order.phone,
            counted(order.pieces, 'piece'),
            formatMoney(order.total),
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
