import { msg, type Phrase, say, t } from '@pallu/messages';
import { formatDateTime } from '@pallu/rules';
import type { ShopperMessage } from '@pallu/sdk';
import { Tag, type Tone } from '@pallu/ui';
import { Card, Row, Rows } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Loaded } from '../../../components/Loaded';
import { ReplyRow } from '../../../components/ReplyRow';
import { SendMessageButton } from '../../../components/SendMessageButton';
import { orderMessagesQuery } from '../../../data/messages';
import { dotted } from '../../../data/words';

const STATUSES: Record<ShopperMessage['status'], [Phrase, Tone]> = {
  queued: [msg('To go'), 'neutral'],
  sending: [msg('Sending'), 'neutral'],
  sent: [msg('Sent'), 'info'],
  delivered: [msg('Delivered'), 'good'],
  read: [msg('Read'), 'good'],
  failed: [msg('Failed'), 'bad'],
  waiting: [msg('To send'), 'warning'],
  opened: [msg('By hand'), 'info'],
  dropped: [msg('Not sent'), 'neutral'],
};

function MessageRow({ message }: { message: ShopperMessage }): ReactElement {
  const { subject, channel, status, reason, createdAt } = message;
  const [label, tone] = STATUSES[status];
  return (
    <Row title={subject} aside={<Tag tone={tone}>{say(label)}</Tag>}>
      <p>{dotted(channel === 'mail' ? t('Mail') : 'WhatsApp', formatDateTime(createdAt))}</p>
      {reason && <p>{reason}</p>}
      {status === 'waiting' && (
        <SendMessageButton message={message} variant="default" size="compact-sm" mt={6}>
          {t('Send it')}
        </SendMessageButton>
      )}
    </Row>
  );
}

export function MessagesCard({ orderId }: { orderId: string }): ReactElement {
  return (
    <Card title={t('Messages')}>
      <Loaded query={useQuery(orderMessagesQuery(orderId))}>
        {({ messages, replies }) => {
          const all = [...messages, ...replies].sort((a, b) =>
            a.createdAt.localeCompare(b.createdAt),
          );
          if (all.length === 0)
            return <p className="muted">{t('Nothing has been sent about this order.')}</p>;
          return (
            <Rows>
              {all
                .reverse()
                .map((each) =>
                  'channel' in each ? (
                    <MessageRow key={each._id} message={each} />
                  ) : (
                    <ReplyRow key={each._id} reply={each} />
                  ),
                )}
            </Rows>
          );
        }}
      </Loaded>
    </Card>
  );
}
