import { Button, TextInput } from '@mantine/core';
import { msg, t } from '@pallu/messages';
import { checkFilled } from '@pallu/rules';
import { FormError, PasswordField, useForm } from '@pallu/ui';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { config } from '../../../data/client';
import { messageOf } from '../../../data/errors';
import { signIn } from '../../../data/session';

export function SignInForm({ onSignedIn }: { onSignedIn?: () => void }): ReactElement {
  const form = useForm({ email: '', password: '' });
  const login = useMutation({ mutationFn: signIn, onSuccess: onSignedIn });

  return (
    <form
      className="stack"
      {...form.props({
        check: ({ email, password }) => ({
          email: checkFilled(email, msg('email or phone')),
          password: checkFilled(password, msg('password')),
        }),
        save: login.mutateAsync,
        explain: (error) => messageOf(error, t('Login failed')),
      })}
    >
      <TextInput
        label={t('Email or phone')}
        inputMode="email"
        autoComplete="username"
        autoCapitalize="none"
        aria-required
        {...form.field('email')}
      />
      <PasswordField label={t('Password')} purpose="current" {...form.field('password')} />
      <FormError message={form.failure} />
      <Button type="submit" loading={form.saving}>
        {t('Sign in')}
      </Button>
      <p className="muted small">
        {t('Forgot your password?')}{' '}
        <a href={`${config.shopUrl}/login`}>{t('Reset it on the shop’s sign-in page.')}</a>
      </p>
    </form>
  );
}
