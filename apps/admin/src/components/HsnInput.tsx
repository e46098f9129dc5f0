import { TextInput, type TextInputProps } from '@mantine/core';
import { t } from '@pallu/messages';
import { unpaddedHsn } from '@pallu/rules';
import type { ReactElement } from 'react';

export function HsnInput(props: TextInputProps): ReactElement {
  const code = String(props.value ?? '');
  const shorter = unpaddedHsn(code);
  return (
    <TextInput
      label={t('HSN code')}
      inputMode="numeric"
      maxLength={8}
      description={
        shorter &&
        t(
          'The GST tool may refuse {code}, which ends in zeros. If you added them, use {shorter}.',
          { code, shorter },
        )
      }
      inputWrapperOrder={['label', 'input', 'error', 'description']}
      {...props}
    />
  );
}
