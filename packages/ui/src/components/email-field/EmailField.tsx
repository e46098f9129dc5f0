import { TextInput } from '@mantine/core';
import { t } from '@pallu/messages';
import type { ReactElement } from 'react';
import type { FieldProps } from '../../hooks/use-form';

interface EmailFieldProps extends FieldProps {
  optional?: boolean;
  /** `username` has a password manager keep it with the password beside it. */
  autoComplete?: 'email' | 'username';
}

/** The email of whoever fills in the form. */
export function EmailField({
  optional = false,
  autoComplete = 'email',
  ...field
}: EmailFieldProps): ReactElement {
  return (
    <TextInput
      {...field}
      label={optional ? t('Email (optional)') : t('Email')}
      type="email"
      autoComplete={autoComplete}
      aria-required={optional ? undefined : true}
    />
  );
}
