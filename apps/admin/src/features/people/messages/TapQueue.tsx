import { Button } from '@mantine/core';
import type { Page, ShopperMessage } from '@pallu/sdk';
import { EmptyState } from '@pallu/ui';
import { type ReactElement, useState } from 'react';
import { ActionBar } from '../../../components/ActionBar';
import { Card } from '../../../components/Card';
import { useConfirm } from '../../../components/confirm';
import { Row, Rows } from '../../../components/Rows';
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
    done: (count) => `Skipped ${count}`,
  });
  const question = {
    title: `Skip these ${items.length} messages?`,
    message: 'They will not be sent on WhatsApp.',
    action: 'Skip all',
  };
  return (
    <Button
      variant="subtle"
      size="compact-sm"
      loading={skip.busy}
      onClick={() => confirm(question, () => skip.run())}
    >
      Skip all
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
  const [last, setLast] = useState<{ message: ShopperMessage; verb: string }>();
  const skip = useAction(async (message: ShopperMessage) => {
    await markMessage(message._id, 'skipped');
    setLast({ message, verb: 'Skipped' });
  });
  const undo = useAction(
    async ({ _id }: ShopperMessage) => {
      const { status } = await markMessage(_id, 'waiting');
      setLast(undefined);
      return status === 'waiting' ? 'Back in the queue' : 'That message is out of date now';
    },
    { done: (words) => words },
  );

  return (
    <>
      <Card title={next && `To ${whoOf(next)}`} description={next && `${total} to send`}>
        {next ? (
          <>
            <p className={`written ${classes.bubble}`}>{next.text}</p>
            {next.reason && <p className="muted small">{next.reason}</p>}
          </>
        ) : (
          <EmptyState
            title="Everyone has been told"
            description="Confirmations, dispatches and other news will wait here for your tap."
          />
        )}
      </Card>
      {last && (
        <div className="inline" role="status">
          <span className="muted small">
            {last.verb} the message to {whoOf(last.message)}.
          </span>
          <Button
            variant="subtle"
            size="compact-sm"
            loading={undo.busy}
            onClick={() => undo.run(last.message)}
          >
            Put it back
          </Button>
        </div>
      )}
      {later.length > 0 && (
        <Card title="Then" action={maySkipAll && <SkipAllButton items={items} />}>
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
            Skip
          </Button>
          <SendMessageButton
            message={next}
            onOpened={() => setLast({ message: next, verb: 'Opened' })}
          >
            Send on WhatsApp
          </SendMessageButton>
        </ActionBar>
      )}
    </>
  );
}
