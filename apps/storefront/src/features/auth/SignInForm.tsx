import { Button, TextInput } from '@mantine/core';
import { type Form, FormError, PasswordField } from '@pallu/ui';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useLocation } from 'react-router-dom';
import { beginSingleSignOn } from '../../data/account';
import { messageOf } from '../../data/client';
import { signIn, wantedPath } from '../../data/session';
import { useShop } from '../../data/shop';
import { checkFilled } from '../../data/validation';

interface SignInFormProps {
  form: Form<{ email: string; password: string }>;
  onForgot: () => void;
}

export function SignInForm({ form, onForgot }: SignInFormProps): ReactElement {
  const { signInProvider } = useShop();
  const location = useLocation();
  const { mutateAsync } = useMutation({ mutationFn: signIn });
  return (
    <form
      className="stack"
      {...form.props({
        check: ({ email, password }) => ({
          email: checkFilled(email, 'email'),
          password: checkFilled(password, 'password'),
        }),
        save: mutateAsync,
        explain: (error) => messageOf(error, 'Login failed'),
      })}
    >
      <TextInput
        label="Email or phone"
        inputMode="email"
        autoComplete="username"
        autoCapitalize="none"
        aria-required
        {...form.field('email')}
      />
      <div>
        <PasswordField label="Password" purpose="current" {...form.field('password')} />
        <button type="button" className="text-action small" onClick={onForgot}>
          Forgot password?
        </button>
      </div>
      <FormError message={form.failure} />
      <Button type="submit" loading={form.saving}>
        Sign In
      </Button>
      {signInProvider && (
        <Button variant="outline" onClick={() => beginSingleSignOn(wantedPath(location))}>
          Continue with {signInProvider}
        </Button>
      )}
    </form>
  );
}
