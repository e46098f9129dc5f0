import { Button } from '@mantine/core';
import { msg, t } from '@pallu/messages';
import { describeSome } from '@pallu/rules';
import type { StaffOrder } from '@pallu/sdk';
import { ReturnRequestView } from '@pallu/ui';
import { Card, Notice, useConfirm } from '@pallu/ui/office';
import type { ReactElement } from 'react';
import { useAction } from '../../../components/use-action';
import { withdrawExchange } from '../../../data/orders';
import type { OpenDialog } from './dialogs';

const WITHDRAW = {
  title: msg('Cancel this exchange?'),
  message: msg(
    'The old piece is no longer expected back. The new piece goes back on sale. If you have already sent it, the customer must pay for it.',
  ),
  action: msg('Cancel exchange'),
  cancel: msg('Go back'),
};

/** What the customer has asked for, and the exchanges that are under way. */
export function ReturnsCard({
  order,
  onOpen,
}: {
  order: StaffOrder;
  onOpen: OpenDialog;
}): ReactElement | null {
  const confirm = useConfirm();
  const withdraw = useAction((id: string) => withdrawExchange(order, id));
  const exchanges = order.amendments.filter(
    ({ status, withdrawable }) => status === 'awaiting' || withdrawable,
  );
  if (exchanges.length + order.returnRequests.length === 0) return null;

  return (
    <Card title={t('Returns and exchanges')}>
      {order.returnRequests.map((request) => {
        const { _id, kind, status, lines } = request;
        return (
          <ReturnRequestView key={_id} request={request} pieces={describeSome(order, lines)}>
            <div className="inline">
              {(status === 'requested' || status === 'declined') && (
                <Button
                  size="compact-sm"
                  variant={status === 'requested' ? 'filled' : 'default'}
                  onClick={() => onOpen(kind === 'return' ? 'accept' : 'exchange', _id)}
                >
                  {kind === 'return'
                    ? t('Accept the return')
                    : t('Accept, and choose the new piece')}
                </Button>
              )}
              {(status === 'requested' || (status === 'accepted' && kind === 'return')) && (
                <Button size="compact-sm" variant="default" onClick={() => onOpen('decline', _id)}>
                  {t('Decline')}
                </Button>
              )}
            </div>
          </ReturnRequestView>
        );
      })}
      {exchanges.map(({ _id, status, summary, withdrawable }) => (
        <Notice key={_id}>
          {summary}{' '}
          {status === 'awaiting'
            ? t('The return has not arrived yet.')
            : t('The return is with you.')}
          {withdrawable && (
            <Button
              variant="default"
              size="compact-sm"
              loading={withdraw.busy}
              onClick={() => confirm(WITHDRAW, () => withdraw.run(_id))}
            >
              {t('Cancel the exchange')}
            </Button>
          )}
        </Notice>
      ))}
    </Card>
  );
}
