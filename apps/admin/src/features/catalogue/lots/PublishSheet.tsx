import { Button, TextInput } from '@mantine/core';
import { t } from '@pallu/messages';
import { FormError } from '@pallu/ui';
import { Sheet, SheetButtons } from '@pallu/ui/office';
import { useMutation } from '@tanstack/react-query';
import { type ReactElement, type ReactNode, useState } from 'react';
import { messageOf } from '../../../data/errors';

interface PublishSheetProps {
  pieceCount: number;
  /** Now, unless a time is given. */
  publish: (at?: string) => Promise<void>;
  onClose: () => void;
  /** Another way to sell them. */
  children?: ReactNode;
}

export function PublishSheet({
  pieceCount,
  publish,
  onClose,
  children,
}: PublishSheetProps): ReactElement {
  const [time, setTime] = useState('');
  const run = useMutation({
    mutationFn() {
      const at = time ? `${time.slice(0, 16)}:00+05:30` : undefined;
      if (at && Date.parse(at) <= Date.now())
        throw new Error(t('That time has passed. Choose a later one, or clear it to publish now.'));
      return publish(at);
    },
    onSuccess: onClose,
  });

  return (
    <Sheet
      title={t('{count, plural, one {Publish # piece} other {Publish # pieces}}', {
        count: pieceCount,
      })}
      onClose={onClose}
    >
      <p>
        {t(
          'Each has a code and a stock of 1. You get one link to them all, which you can share at once.',
        )}
      </p>
      <TextInput
        type="datetime-local"
        label={t('Open at')}
        description={t('India time. Leave it empty to open now.')}
        value={time}
        onChange={({ target }) => setTime(target.value)}
      />
      {children}
      <FormError message={run.isError ? messageOf(run.error) : undefined} />
      <SheetButtons>
        <Button variant="default" onClick={onClose}>
          {t('Not yet')}
        </Button>
        <Button loading={run.isPending} data-autofocus onClick={() => run.mutate()}>
          {time ? t('Schedule') : t('Publish now')}
        </Button>
      </SheetButtons>
    </Sheet>
  );
}
