import { NativeSelect, Textarea, TextInput } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { ENGLISH, languageName, msg, say, t } from '@pallu/messages';
import type { Broadcast, BroadcastChoices } from '@pallu/sdk/admin';
import { EmptyState } from '@pallu/ui';
import { Chips, Fold, FormDialog, Sheet } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Loaded } from '../../../components/Loaded';
import { useDraft } from '../../../components/use-draft';
import { useAttemptKey } from '../../../data/attempt-key';
import {
  broadcastChoicesQuery,
  broadcastPreviewQuery,
  createBroadcast,
  type BroadcastPlan,
} from '../../../data/broadcasts';
import { fromIndiaTime } from '../../../data/days';
import { messageOf } from '../../../data/errors';
import { describeReach, WhoHasAgreed } from './Reach';
import { CHANNELS, KINDS } from './words';

const VIEWS = { all: msg('All'), top: msg('Top 50 spenders'), quiet: msg('Nothing for 90 days') };
const MEANINGS = { all: {}, top: { top: 50 }, quiet: { quietDays: 90 } };
const PAUSE_IN_TYPING = 300;

interface Values {
  subject: string;
  channel: Broadcast['channel'];
  view: keyof typeof VIEWS;
  q: string;
  bought: string;
  notes: Record<string, string>;
  sendAt: string;
}

interface NewBroadcastProps {
  /** The subject to start with, as `lot:<id>`. Empty for the latest. */
  about: string;
  onMade: (broadcast: Broadcast) => void;
  onClose: () => void;
}

const keyOf = ({ kind, id }: Broadcast['subject']): string => `${kind}:${id}`;

function toPlan({ subject, channel, view, q, bought, notes, sendAt }: Values): BroadcastPlan {
  const [kind, id = ''] = subject.split(':');
  return {
    subject: { kind: kind as keyof typeof KINDS, id },
    channel,
    group: { ...MEANINGS[view], q: q || undefined, bought: bought || undefined },
    notes,
    sendAt: sendAt && channel !== 'list' ? fromIndiaTime(sendAt.slice(0, 16)) : undefined,
  };
}

function BroadcastForm({
  choices: { subjects, channels, languages },
  about: subject,
  onMade,
  onClose,
}: NewBroadcastProps & { choices: BroadcastChoices }): ReactElement {
  const key = useAttemptKey();
  const draft = useDraft<Values>({
    ...{ subject, channel: channels[0] ?? 'list', view: 'all' },
    ...{ q: '', bought: '', notes: {}, sendAt: '' },
  });
  const { channel, view, notes, sendAt } = draft.values;
  const [settled] = useDebouncedValue(draft.values, PAUSE_IN_TYPING);
  const { data: preview, error } = useQuery(broadcastPreviewQuery(toPlan(settled)));
  const [firstLanguage = ENGLISH, ...otherLanguages] = languages;

  // A list costs nothing, so it need not wait for its count.
  const atMost = channel === 'list' ? undefined : (preview?.count ?? 0);

  const noteIn = (language: string, label: string): ReactElement => (
    <Textarea
      key={language}
      label={label}
      lang={language}
      autosize
      maxLength={300}
      value={notes[language] ?? ''}
      onChange={({ target }) => draft.set({ notes: { ...notes, [language]: target.value } })}
    />
  );

  return (
    <FormDialog
      title={t('New broadcast')}
      action={channel === 'list' ? t('Get the list') : sendAt ? t('Schedule') : t('Send now')}
      draft={draft}
      outcome={
        <p role="status">
          {error ? messageOf(error) : preview && describeReach(settled.channel, preview)}
        </p>
      }
      save={(values) => createBroadcast({ ...toPlan(values), atMost }, key).then(onMade)}
      onClose={onClose}
    >
      <NativeSelect label={t('Tell them about')} {...draft.field('subject')}>
        {Object.entries(KINDS).map(([kind, label]) => (
          <optgroup key={kind} label={say(label)}>
            {subjects
              .filter((each) => each.kind === kind)
              .map((each) => (
                <option key={each.id} value={keyOf(each)}>
                  {each.name}
                </option>
              ))}
          </optgroup>
        ))}
      </NativeSelect>
      {channels.length > 1 && (
        <Chips
          wraps
          label={t('Send by')}
          options={
            Object.fromEntries(channels.map((each) => [each, CHANNELS[each]])) as typeof CHANNELS
          }
          value={channel}
          onChange={(chosen) => draft.set({ channel: chosen })}
        />
      )}
      <Chips
        wraps
        label={t('Customers')}
        options={VIEWS}
        value={view}
        onChange={(chosen) => draft.set({ view: chosen })}
      />
      <div className="pairs">
        <TextInput label={t('What she bought')} maxLength={100} {...draft.field('bought')} />
        <TextInput label={t('Phone or name')} maxLength={200} {...draft.field('q')} />
      </div>
      {channel === 'whatsapp' && preview && <WhoHasAgreed customers={preview.customers} />}
      {noteIn(firstLanguage, t('Your own line (optional)'))}
      {otherLanguages.length > 0 && (
        <Fold title={t('Your line in other languages')}>
          {otherLanguages.map((language) => noteIn(language, languageName(language)))}
        </Fold>
      )}
      {channel !== 'list' && (
        <TextInput
          type="datetime-local"
          label={t('Send at')}
          description={t('India time. Leave it empty to send now.')}
          {...draft.field('sendAt')}
        />
      )}
      <Fold title={t('See the message')}>
        {preview?.versions.map(({ language, text }) => (
          <p key={language} className="written" lang={language}>
            {text}
          </p>
        ))}
      </Fold>
    </FormDialog>
  );
}

export function NewBroadcast({ about, ...props }: NewBroadcastProps): ReactElement {
  const query = useQuery(broadcastChoicesQuery);
  const keys = query.data?.subjects.map(keyOf) ?? [];
  const subject = about ? keys.find((each) => each === about) : keys[0];
  if (query.data && subject)
    return <BroadcastForm choices={query.data} about={subject} {...props} />;
  return (
    <Sheet title={t('New broadcast')} onClose={props.onClose}>
      <Loaded query={query}>
        {() => (
          <EmptyState
            title={
              about
                ? t('The lot, collection or offer was no longer in the shop.')
                : t('First make a lot, a collection or an offer.')
            }
          />
        )}
      </Loaded>
    </Sheet>
  );
}
