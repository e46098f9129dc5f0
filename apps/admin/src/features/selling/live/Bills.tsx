import { Button } from '@mantine/core';
import { msg, type Phrase, say, t } from '@pallu/messages';
import { formatRupees } from '@pallu/rules';
import type { Live, LiveBill, ShopperMessage } from '@pallu/sdk/admin';
import { EmptyState, Tag, type Tone } from '@pallu/ui';
import { ActionBar, Card, Figures, Row, Rows } from '@pallu/ui/office';
import type { ReactElement } from 'react';
import { SendMessageButton } from '../../../components/SendMessageButton';
import { useAction } from '../../../components/use-action';
import { markMessage } from '../../../data/messages';
import { paths } from '../../../data/paths';
import { dotted } from '../../../data/words';

const STATES: Record<LiveBill['state'], [Tone, Phrase]> = {
  unpaid: ['warning', msg('Not paid')],
  claimed: ['info', msg('Check her UPI payment')],
  cod: ['info', msg('Cash on delivery')],
  paid: ['good', msg('Paid')],
};

function wordMessage({ status, reason }: ShopperMessage): string {
  if (status === 'waiting') return t('Bill not sent yet');
  return status === 'dropped' || status === 'failed' ? reason : t('Bill sent');
}

function BillRow({ bill }: { bill: LiveBill }): ReactElement {
  const { orderId, name, pieces, amount, due, state, message } = bill;
  const [tone, words] = STATES[state];
  const putBack = useAction((id: string) => markMessage(id, 'waiting'));
  const isOpen = state === 'unpaid' && message;
  return (
    <Row
      title={name}
      to={paths.order(orderId)}
      aside={
        <>
          <strong className="figures">{formatRupees(amount)}</strong>
          <Tag tone={tone}>{say(words)}</Tag>
        </>
      }
      actions={
        (message?.status === 'waiting' && (
          <SendMessageButton message={message} variant="default" size="compact-sm">
            {t('Send bill')}
          </SendMessageButton>
        )) ||
        (isOpen && message.status === 'opened' && (
          <Button
            variant="subtle"
            size="compact-sm"
            loading={putBack.busy}
            onClick={() => putBack.run(message._id)}
          >
            {t('Send again')}
          </Button>
        ))
      }
    >
      <p>{t('No. {number}', { number: pieces.join(', ') })}</p>
      {dotted(
        due > 0 &&
          due !== amount &&
          t('{amount} to pay on her whole order', { amount: formatRupees(due) }),
        isOpen && wordMessage(message),
      )}
    </Row>
  );
}

export function Bills({ live: { bills, booked, paid } }: { live: Live }): ReactElement {
  return (
    <>
      <Card>
        <Figures
          figures={{
            [t('Booked')]: formatRupees(booked),
            [t('Paid')]: { value: formatRupees(paid), tone: paid > 0 && 'good' },
            [t('To receive')]: {
              value: formatRupees(booked - paid),
              tone: booked > paid && 'warning',
            },
          }}
        />
      </Card>
      <Card>
        {bills.length === 0 ? (
          <EmptyState title={t('Nothing is booked yet')} />
        ) : (
          <Rows>
            {bills.map((bill) => (
              <BillRow key={bill.orderId} bill={bill} />
            ))}
          </Rows>
        )}
      </Card>
    </>
  );
}

/** One button, always in the same place, sends each bill in turn. */
export function NextBill({ live }: { live: Live }): ReactElement | null {
  const waiting = live.bills.filter(({ message }) => message?.status === 'waiting');
  const [next] = waiting;
  if (!next?.message) return null;
  return (
    <ActionBar>
      <SendMessageButton message={next.message}>
        {t('Send to {name} ({count} left)', { name: next.name, count: waiting.length })}
      </SendMessageButton>
    </ActionBar>
  );
}
