import { Button, Textarea } from '@mantine/core';
import { t } from '@pallu/messages';
import type { ReactElement } from 'react';
import { useDraft } from '../../../components/use-draft';

const MAX_LENGTH = 300;

interface MessageFormProps {
  label: string;
  action: string;
  /** The text to start from. */
  message?: string;
  save: (message: string) => Promise<unknown>;
  /** Given for an edit in place, which can be cancelled. */
  onClose?: () => void;
}

export function MessageForm({
  label,
  action,
  message = '',
  save,
  onClose,
}: MessageFormProps): ReactElement {
  const draft = useDraft({ message });
  return (
    <form
      className="stack"
      {...draft.props({
        check: (values) => ({
          message: values.message.trim() ? undefined : t('Please write a message.'),
        }),
        save: (values) => save(values.message.trim()),
        onSaved: onClose ?? (() => draft.reset({ message })),
      })}
    >
      <Textarea
        label={label}
        autosize
        minRows={2}
        maxLength={MAX_LENGTH}
        {...draft.field('message')}
      />
      <div className="inline">
        <Button type="submit" loading={draft.saving}>
          {action}
        </Button>
        {onClose && (
          <Button variant="default" onClick={onClose}>
            {t('Cancel')}
          </Button>
        )}
      </div>
    </form>
  );
}
