import { PasswordInput } from '@mantine/core';
import { t } from '@pallu/messages';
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
      placeholder={
        purpose === 'new'
          ? t('At least {minPasswordLength} characters', { minPasswordLength: MIN_PASSWORD_LENGTH })
          : undefined
      }
      visibilityToggleButtonProps={{ 'aria-label': t('Show what I typed'), tabIndex: 0 }}
    />
  );
}
