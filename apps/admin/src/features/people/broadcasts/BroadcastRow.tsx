import { Button } from '@mantine/core';
import { msg, type Phrase, say, t } from '@pallu/messages';
import { formatDateTime, formatRupees } from '@pallu/rules';
import type { Broadcast } from '@pallu/sdk/admin';
import { Tag, type Tone } from '@pallu/ui';
import { Row, useConfirm } from '@pallu/ui/office';
import type { ReactElement } from 'react';
import { useAction } from '../../../components/use-action';
import { cancelBroadcast } from '../../../data/broadcasts';
import { dotted } from '../../../data/words';
import { CHANNELS } from './words';

const STATES: Partial<Record<Broadcast['status'], [Phrase, Tone]>> = {
  scheduled: [msg('Scheduled'), 'info'],
  sending: [msg('Sending'), 'warning'],
  stopped: [msg('Cancelled'), 'neutral'],
};

const CANCEL = {
  title: msg('Cancel this broadcast?'),
  message: msg('Messages that have gone cannot be taken back. The rest are not sent.'),
  action: msg('Cancel broadcast'),
};

export function BroadcastRow({
  broadcast,
  onOpen,
}: {
  broadcast: Broadcast;
  onOpen: () => void;
}): ReactElement {
  const { _id, name, channel, status, sendAt, count, sent, waiting, unsent, cost } = broadcast;
  const { orders, sales } = broadcast;
  const confirm = useConfirm();
  const cancel = useAction(() => cancelBroadcast(_id), {
    done: (after) => t('{sent} of {count} sent', { sent: after.sent, count }),
  });
  const state = STATES[status];
  const isListed = status === 'listed';

  return (
    <Row
      title={name}
      aside={state && <Tag tone={state[1]}>{say(state[0])}</Tag>}
      actions={
        isListed ? (
          <Button variant="default" size="compact-sm" onClick={onOpen}>
            {t('List and message')}
          </Button>
        ) : (
          waiting > 0 && (
            <Button
              variant="default"
              size="compact-sm"
              loading={cancel.busy}
              onClick={() => confirm(CANCEL, () => cancel.run())}
            >
              {t('Cancel')}
            </Button>
          )
        )
      }
    >
      <p>{dotted(CHANNELS[channel], formatDateTime(sendAt))}</p>
      <p>
        {dotted(
          isListed || status === 'scheduled'
            ? t('{count, plural, one {# person} other {# people}}', { count })
            : t('{sent} of {count} sent', { sent, count }),
          cost > 0 && t('Costs about {amount}', { amount: formatRupees(cost) }),
        )}
      </p>
      {unsent.map((each) => (
        <p key={each.reason}>
          {t('{count} not sent: {reason}', { count: each.count, reason: each.reason })}
        </p>
      ))}
      {(isListed || sent + orders > 0) && (
        <Tag tone={orders > 0 ? 'good' : 'neutral'}>
          {dotted(
            t('{count, plural, one {# order} other {# orders}}', { count: orders }),
            orders > 0 && formatRupees(sales),
          )}
        </Tag>
      )}
    </Row>
  );
}
