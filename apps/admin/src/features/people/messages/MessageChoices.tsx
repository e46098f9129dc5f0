import { Button, Switch, TextInput } from '@mantine/core';
import { CHAT_TOPICS, type ChatTopic } from '@pallu/rules';
import type { Settings, WhatsAppState } from '@pallu/sdk';
import { FormError, toast } from '@pallu/ui';
import type { ReactElement } from 'react';
import { Card } from '../../../components/Card';
import { useAction } from '../../../components/use-action';
import { useDraft } from '../../../components/use-draft';
import { saveSettings } from '../../../data/settings';
import { TOPICS } from './topics';

export function TopicChoices({ saved }: { saved: Settings['messages'] }): ReactElement {
  const choose = useAction(([topic, on]: [ChatTopic, boolean]) =>
    saveSettings({ messages: { [topic]: on } }),
  );
  return (
    <Card
      title="What shoppers are told"
      description="One that is off is neither sent nor queued. Mail goes as before."
    >
      <div className="stack">
        {CHAT_TOPICS.map((topic) => (
          <Switch
            key={topic}
            label={TOPICS[topic]}
            checked={saved[topic]}
            onChange={({ target }) => choose.run([topic, target.checked])}
          />
        ))}
      </div>
    </Card>
  );
}

export function DailyCap({ cap, state }: { cap: number; state: WhatsAppState }): ReactElement {
  const draft = useDraft({ dailyCap: String(cap) });
  return (
    <Card
      title="Daily limit"
      description={`Meta charges for each message. Sent today: ${state.sentToday}, and ${state.codesToday} for signing in.`}
    >
      <form
        className="stack"
        {...draft.props({
          check: ({ dailyCap }) => ({
            dailyCap: /^\d+$/.test(dailyCap.trim()) ? undefined : 'Please enter a whole number.',
          }),
          inputOf: () => 'dailyCap',
          save: ({ dailyCap }) =>
            saveSettings(
              { messages: { dailyCap: Number(dailyCap) } },
              { messages: { dailyCap: Number(draft.saved.dailyCap) } },
            ),
          onSaved({ messages }) {
            draft.reset({ dailyCap: String(messages.dailyCap) });
            toast.success('Limit saved');
          },
        })}
      >
        <TextInput
          label="Automatic messages a day"
          description="Further ones wait for your tap. As many codes to sign in may go besides."
          inputMode="numeric"
          {...draft.field('dailyCap')}
        />
        <FormError message={draft.failure} />
        <div>
          <Button type="submit" variant="default" loading={draft.saving}>
            Save limit
          </Button>
        </div>
      </form>
    </Card>
  );
}
