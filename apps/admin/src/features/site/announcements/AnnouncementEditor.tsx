import { Switch } from '@mantine/core';
import { useTimeout } from '@mantine/hooks';
import { t } from '@pallu/messages';
import type { Announcement } from '@pallu/sdk';
import { AnnouncementBar, EmptyState, FormError } from '@pallu/ui';
import { Card, Row, RowButtons, Rows } from '@pallu/ui/office';
import { type ReactElement, useState } from 'react';
import { useSaveAnnouncement } from '../../../data/content';
import { messageOf } from '../../../data/errors';
import { sentences } from '../../../data/words';
import classes from './AnnouncementEditor.module.css';
import { MessageForm } from './MessageForm';

const PREVIEW_INTERVAL = 3000;
const DOUBLE_TAP = 500;

export function AnnouncementEditor({ announcement }: { announcement: Announcement }): ReactElement {
  const save = useSaveAnnouncement();
  const [editing, setEditing] = useState<{ index: number; seen: Announcement }>();
  // The list stands still around a message that is being edited.
  const { messages } = editing?.seen ?? announcement;
  const { isActive } = announcement;
  const [justRemoved, setJustRemoved] = useState(false);
  const settle = useTimeout(() => setJustRemoved(false), DOUBLE_TAP);
  const changed = (changes: Partial<Announcement>): Parameters<typeof save.mutate>[0] => ({
    messages,
    isActive,
    ...changes,
    seen: { messages, isActive },
  });

  function remove(index: number): void {
    // The next message has moved up under the finger.
    if (justRemoved) return;
    setJustRemoved(true);
    settle.start();
    setEditing(undefined);
    save.mutate(changed({ messages: messages.toSpliced(index, 1) }));
  }

  return (
    <>
      <Card>
        <Switch
          size="md"
          label={t('Announcement Active')}
          checked={isActive}
          onChange={({ target }) => save.mutate(changed({ isActive: target.checked }))}
        />
        <MessageForm
          label={t('New message')}
          action={t('Add Message')}
          save={(message) => save.mutateAsync(changed({ messages: [...messages, message] }))}
        />
        <FormError message={save.error && sentences(t('Not saved.'), messageOf(save.error))} />
      </Card>
      <Card title={t('Messages')}>
        {messages.length === 0 ? (
          <EmptyState
            title={t('No messages yet')}
            description={t('Try an offer, a holiday or a new arrival.')}
          />
        ) : (
          <Rows>
            {messages.map((message, index) =>
              index === editing?.index ? (
                <Row
                  key={index}
                  title={
                    <MessageForm
                      label={t('Message {number}', { number: index + 1 })}
                      action={t('Save')}
                      message={message}
                      save={(edited) =>
                        save.mutateAsync(changed({ messages: messages.with(index, edited) }))
                      }
                      onClose={() => setEditing(undefined)}
                    />
                  }
                />
              ) : (
                <Row
                  key={index}
                  title={message}
                  aside={
                    <RowButtons
                      name={t('message {number}', { number: index + 1 })}
                      removal="remove"
                      onEdit={() => setEditing({ index, seen: { messages, isActive } })}
                      onRemove={() => remove(index)}
                    />
                  }
                />
              ),
            )}
          </Rows>
        )}
      </Card>
      {isActive && messages.length > 0 && (
        <Card title={t('Live Preview')}>
          <div className={classes.preview}>
            <AnnouncementBar messages={messages} interval={PREVIEW_INTERVAL} />
          </div>
        </Card>
      )}
    </>
  );
}
