import { Button } from '@mantine/core';
import { t } from '@pallu/messages';
import type { Page, ShopperMessage } from '@pallu/sdk';
import { EmptyState } from '@pallu/ui';
import { ActionBar, Card, Row, Rows, useConfirm } from '@pallu/ui/office';
import { type ReactElement, useState } from 'react';
import { SendMessageButton } from '../../../components/SendMessageButton';
import { useAction } from '../../../components/use-action';
import { markMessage, skipMessages } from '../../../data/messages';
import classes from './Messages.module.css';

function whoOf({ name, to }: ShopperMessage): string {
  return name || to;
}

function SkipAllButton({ items }: { items: ShopperMessage[] }): ReactElement {
  const confirm = useConfirm();
  const skip = useAction(() => skipMessages(items.at(-1)?._id ?? ''), {
    done: (count) => t('Skipped {count}', { count }),
  });
  const question = {
    title: t('{count, plural, one {Skip this message?} other {Skip these # messages?}}', {
      count: items.length,
    }),
    message: t('They will not be sent on WhatsApp.'),
    action: t('Skip all'),
  };
  return (
    <Button
      variant="subtle"
      size="compact-sm"
      loading={skip.busy}
      onClick={() => confirm(question, () => skip.run())}
    >
      {t('Skip all')}
    </Button>
  );
}

interface TapQueueProps {
  queue: Page<ShopperMessage>;
  maySkipAll: boolean;
}

/** One button, always in the same place, opens each message in turn. */
export function TapQueue({ queue: { items, total }, maySkipAll }: TapQueueProps): ReactElement {
  const [next, ...later] = items;
  const [last, setLast] = useState<{ message: ShopperMessage; outcome: string }>();
  const skip = useAction(async (message: ShopperMessage) => {
    await markMessage(message._id, 'skipped');
    setLast({ message, outcome: t('Skipped the message to {name}.', { name: whoOf(message) }) });
  });
  const undo = useAction(
    async ({ _id }: ShopperMessage) => {
      const { status } = await markMessage(_id, 'waiting');
      setLast(undefined);
      return status === 'waiting' ? t('Back in the queue') : t('That message is out of date now');
    },
    { done: (words) => words },
  );

  return (
    <>
      <Card
        title={next && t('To {name}', { name: whoOf(next) })}
        description={next && t('{count} to send', { count: total })}
      >
        {next ? (
          <>
            <p className={`written ${classes.bubble}`}>{next.text}</p>
            {next.reason && <p className="muted small">{next.reason}</p>}
          </>
        ) : (
          <EmptyState
            title={t('Everyone has been told')}
            description={t('Confirmations, dispatches and other news will wait here for your tap.')}
          />
        )}
      </Card>
      {last && (
        <div className="inline" role="status">
          <span className="muted small">{last.outcome}</span>
          <Button
            variant="subtle"
            size="compact-sm"
            loading={undo.busy}
            onClick={() => undo.run(last.message)}
          >
            {t('Put it back')}
          </Button>
        </div>
      )}
      {later.length > 0 && (
        <Card title={t('Next messages')} action={maySkipAll && <SkipAllButton items={items} />}>
          <Rows>
            {later.map((message) => (
              <Row key={message._id} title={whoOf(message)}>
                {message.subject}
              </Row>
            ))}
          </Rows>
        </Card>
      )}
      {next && (
        <ActionBar>
          <Button variant="default" loading={skip.busy} onClick={() => skip.run(next)}>
            {t('Skip')}
          </Button>
          <SendMessageButton
            message={next}
            onOpened={() =>
              setLast({
                message: next,
                outcome: t('Opened the message to {name}.', { name: whoOf(next) }),
              })
            }
          >
            {next.whatsappUrl ? t('Send on WhatsApp') : t('Share')}
          </SendMessageButton>
        </ActionBar>
      )}
    </>
  );
}
