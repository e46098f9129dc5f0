import { Button, TextInput } from '@mantine/core';
import { msg, t } from '@pallu/messages';
import { checkFilled } from '@pallu/rules';
import { FormError, PasswordField, useForm } from '@pallu/ui';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { config } from '../../../data/client';
import { messageOf } from '../../../data/errors';
import { passkeyUseQuery } from '../../../data/passkeys';
import { signIn } from '../../../data/session';
import { PasskeyButton } from './PasskeyProof';

interface SignInFormProps {
  passwordOnly?: boolean;
  onSignedIn?: () => void;
}

export function SignInForm({ passwordOnly, onSignedIn }: SignInFormProps): ReactElement {
  const offersPasskey = useQuery(passkeyUseQuery).data?.inUse && !passwordOnly;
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
      {offersPasskey && <PasskeyButton onSignedIn={onSignedIn} />}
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
      <Button type="submit" variant={offersPasskey ? 'default' : undefined} loading={form.saving}>
        {t('Sign in')}
      </Button>
      <p className="muted small">
        {t('Forgot your password?')}{' '}
        <a href={`${config.shopUrl}/login`}>{t('Reset it on the shop’s sign-in page.')}</a>
      </p>
    </form>
  );
}
