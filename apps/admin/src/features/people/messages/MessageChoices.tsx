import { Button, Switch, TextInput } from '@mantine/core';
import { msg, say, t } from '@pallu/messages';
import { CHAT_TOPICS, type ChatTopic } from '@pallu/rules';
import type { Settings, WhatsAppState } from '@pallu/sdk';
import { FormError, toast } from '@pallu/ui';
import { Card, MoneyInput } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useAction } from '../../../components/use-action';
import { useDraft } from '../../../components/use-draft';
import { broadcastsQuery } from '../../../data/broadcasts';
import { saveSettings } from '../../../data/settings';
import { checkNumber, parseNumber } from '../../../data/typed-values';
import { TOPICS } from './topics';

export function TopicChoices({ saved }: { saved: Settings['messages'] }): ReactElement {
  const choose = useAction(([topic, on]: [ChatTopic, boolean]) =>
    saveSettings({ messages: { [topic]: on } }),
  );
  return (
    <Card
      title={t('What shoppers are told')}
      description={t('If you turn one off, it is not sent on WhatsApp. Mail is still sent.')}
    >
      <div className="stack">
        {CHAT_TOPICS.map((topic) => (
          <Switch
            key={topic}
            label={say(TOPICS[topic])}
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
      title={t('Daily limit')}
      description={t(
        'Meta charges for each message. Sent today: {sentToday}, and {codesToday} for signing in.',
        { sentToday: state.sentToday, codesToday: state.codesToday },
      )}
    >
      <form
        className="stack"
        {...draft.props({
          check: ({ dailyCap }) => ({
            dailyCap: /^\d+$/.test(dailyCap.trim()) ? undefined : t('Please enter a whole number.'),
          }),
          inputOf: () => 'dailyCap',
          save: ({ dailyCap }) =>
            saveSettings(
              { messages: { dailyCap: Number(dailyCap) } },
              { messages: { dailyCap: Number(draft.saved.dailyCap) } },
            ),
          onSaved({ messages }) {
            draft.reset({ dailyCap: String(messages.dailyCap) });
            toast.success(t('Limit saved'));
          },
        })}
      >
        <TextInput
          label={t('Automatic messages a day')}
          description={t(
            'After this limit, you send each message yourself. Sign-in codes have their own limit of the same size.',
          )}
          inputMode="numeric"
          {...draft.field('dailyCap')}
        />
        <FormError message={draft.failure} />
        <div>
          <Button type="submit" variant="default" loading={draft.saving}>
            {t('Save limit')}
          </Button>
        </div>
      </form>
    </Card>
  );
}

/** Only in a shop that has made a broadcast. */
export function OfferRate({ rate }: { rate: number }): ReactElement | null {
  const draft = useDraft({ offerRate: String(rate) });
  const { data: made } = useQuery(broadcastsQuery({ page: 1, limit: 1 }));
  if (!made?.total) return null;
  return (
    <Card title={t('Your broadcasts')}>
      <form
        className="stack"
        {...draft.props({
          check: ({ offerRate }) => ({ offerRate: checkNumber(offerRate, msg('price')) }),
          inputOf: () => 'offerRate',
          save: ({ offerRate }) =>
            saveSettings(
              { messages: { offerRate: parseNumber(offerRate) } },
              { messages: { offerRate: parseNumber(draft.saved.offerRate) } },
            ),
          onSaved({ messages }) {
            draft.reset({ offerRate: String(messages.offerRate) });
            toast.success(t('Saved'));
          },
        })}
      >
        <MoneyInput
          label={t('What Meta charges for one offer, with GST')}
          {...draft.field('offerRate')}
        />
        <FormError message={draft.failure} />
        <div>
          <Button type="submit" variant="default" loading={draft.saving}>
            {t('Save')}
          </Button>
        </div>
      </form>
    </Card>
  );
}
