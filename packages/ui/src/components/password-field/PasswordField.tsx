import { PasswordInput } from '@mantine/core';
import { MIN_PASSWORD_LENGTH } from '@pallu/rules';
import type { ReactElement } from 'react';
import type { FieldProps } from '../../hooks/use-form';

interface PasswordFieldProps extends FieldProps {
  label: string;
  /** Tells a password manager whether to fill it in or to offer a new one. */
  purpose: 'current' | 'new' | 'repeat';
}

/** A password whose reveal button can be reached by keyboard. */
export function PasswordField({ purpose, ...field }: PasswordFieldProps): ReactElement {
  return (
    <PasswordInput
      {...field}
      aria-required
      autoComplete={purpose === 'current' ? 'current-password' : 'new-password'}
      placeholder={purpose === 'new' ? `At least ${MIN_PASSWORD_LENGTH} characters` : undefined}
      visibilityToggleButtonProps={{ 'aria-label': 'Show what I typed', tabIndex: 0 }}
    />
  );
}
