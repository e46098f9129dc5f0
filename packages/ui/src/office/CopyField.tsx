import { Button, Textarea } from '@mantine/core';
import { useClipboard } from '@mantine/hooks';
import { t } from '@pallu/messages';
import type { ReactElement } from 'react';
import type { FieldProps } from '../hooks/use-form';

interface CopyFieldProps extends Partial<FieldProps> {
  label: string;
  description?: string;
  value: string;
}

/** A URL or key to paste somewhere else. With `onChange`, she may put her own in its place. */
export function CopyField(field: CopyFieldProps): ReactElement {
  const clipboard = useClipboard();
  return (
    <Textarea
      autosize
      {...field}
      readOnly={!field.onChange}
      onFocus={({ target }) => target.select()}
      error={field.error ?? (clipboard.error && t('Please select the text and copy it yourself.'))}
      rightSectionWidth={76}
      rightSectionPointerEvents="all"
      rightSection={
        <Button variant="subtle" size="compact-sm" onClick={() => clipboard.copy(field.value)}>
          {clipboard.copied ? t('Copied') : t('Copy')}
        </Button>
      }
    />
  );
}
