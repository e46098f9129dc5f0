import { Button, TextInput } from '@mantine/core';
import { useClipboard } from '@mantine/hooks';
import { t } from '@pallu/messages';
import type { ReactElement } from 'react';

interface CopyFieldProps {
  label: string;
  description?: string;
  value: string;
}

/** A URL to paste somewhere else. */
export function CopyField(field: CopyFieldProps): ReactElement {
  const clipboard = useClipboard();
  return (
    <TextInput
      {...field}
      readOnly
      onFocus={({ target }) => target.select()}
      error={clipboard.error && t('Please select the text and copy it yourself.')}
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
