import { TextInput } from '@mantine/core';
import { t } from '@pallu/messages';
import { type Form, PasswordField } from '@pallu/ui';
import type { ReactElement } from 'react';

interface LoginFieldsProps {
  form: Form<{ email: string; password: string }>;
  onForgot: () => void;
}

export function LoginFields({ form, onForgot }: LoginFieldsProps): ReactElement {
  return (
    <>
      <TextInput
        label={t('Email or phone')}
        inputMode="email"
        autoComplete="username"
        autoCapitalize="none"
        aria-required
        {...form.field('email')}
      />
      <div>
        <PasswordField label={t('Password')} purpose="current" {...form.field('password')} />
        <button type="button" className="text-action small" onClick={onForgot}>
          {t('Forgot password?')}
        </button>
      </div>
    </>
  );
}
