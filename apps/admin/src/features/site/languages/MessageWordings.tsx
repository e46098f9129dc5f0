import { Button, Textarea } from '@mantine/core';
import { t } from '@pallu/messages';
import type { Wordings } from '@pallu/sdk/admin';
import { Tag } from '@pallu/ui';
import { Card, FormDialog, Row, Rows } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { Loaded } from '../../../components/Loaded';
import { useDraft } from '../../../components/use-draft';
import { saveSettings } from '../../../data/settings';
import { wordingsQuery } from '../../../data/translations';

type Message = Wordings['messages'][number];
type Texts = Record<string, string>;

function preview(text: string, examples: Texts): string {
  return text.replace(/\{(\w+)\}/g, (all, name: string) => examples[name] ?? all);
}

interface WordingDialogProps {
  message: Message;
  examples: Texts;
  wording: Texts;
  onClose: () => void;
}

function WordingDialog({
  message: { key, start },
  examples,
  wording,
  onClose,
}: WordingDialogProps): ReactElement {
  const [seen] = useState(wording);
  const draft = useDraft({ text: seen[key] || start });
  return (
    <FormDialog
      title={t('Change the words')}
      action={t('Save')}
      draft={draft}
      inputOf={() => 'text'}
      save={({ text }) =>
        saveSettings(
          { messages: { wording: { ...seen, [key]: text } } },
          { messages: { wording: seen } },
        )
      }
      onClose={onClose}
    >
      <Textarea
        label={t('Your words')}
        description={t(
          'Keep each word that is in curly brackets: the shop fills it in. Leave the box empty to go back to the usual words.',
        )}
        autosize
        minRows={3}
        maxLength={1000}
        {...draft.field('text')}
      />
      <h3>{t('Preview')}</h3>
      <p className="typed-text">{preview(draft.values.text || start, examples)}</p>
    </FormDialog>
  );
}

/** Every message that goes to shoppers, by mail or WhatsApp. */
export function MessageWordings({
  language,
  wording,
}: {
  language: string;
  wording: Texts;
}): ReactElement {
  const query = useQuery(wordingsQuery(language));
  const [open, setOpen] = useState<Message>();
  return (
    <Loaded query={query}>
      {({ messages, examples }) => (
        <Card>
          <Rows>
            {messages.map((message) => {
              const text = preview(wording[message.key] || message.start, {
                ...examples,
                details: '',
              });
              return (
                <Row
                  key={message.key}
                  title={<span lang={language}>{text}</span>}
                  aside={wording[message.key] && <Tag>{t('Your words')}</Tag>}
                  actions={
                    <Button
                      variant="default"
                      size="compact-md"
                      aria-label={t('Change the words: {text}', { text })}
                      onClick={() => setOpen(message)}
                    >
                      {t('Change the words')}
                    </Button>
                  }
                />
              );
            })}
          </Rows>
          {open && (
            <WordingDialog
              message={open}
              examples={examples}
              wording={wording}
              onClose={() => setOpen(undefined)}
            />
          )}
        </Card>
      )}
    </Loaded>
  );
}
