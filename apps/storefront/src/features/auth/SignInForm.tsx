import { Button } from '@mantine/core';
import { msg, t } from '@pallu/messages';
import { checkFilled } from '@pallu/rules';
import { type Form, FormError } from '@pallu/ui';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useLocation } from 'react-router-dom';
import { beginSingleSignOn } from '../../data/account';
import { messageOf } from '../../data/client';
import { signIn, wantedPath } from '../../data/session';
import { useShop } from '../../data/shop';
import { LoginFields } from './LoginFields';

interface SignInFormProps {
  form: Form<{ email: string; password: string }>;
  onForgot: () => void;
  onCode: () => void;
}

/** Google refuses to sign anyone in inside the browsers of these apps. */
const IN_APP = /Instagram|FBAN|FBAV/;

function OpenInBrowser(): ReactElement {
  const { host, pathname, protocol } = window.location;
  return (
    <>
      <p className="muted small">
        {t(
          'To sign in with Google, tap the three dots at the top and open this page in your browser.',
        )}
      </p>
      {/android/i.test(navigator.userAgent) && (
        <a
          className="button outline"
          href={`intent://${host}${pathname}#Intent;scheme=${protocol.slice(0, -1)};end`}
        >
          {t('Open in browser')}
        </a>
      )}
    </>
  );
}

export function SignInForm({ form, onForgot, onCode }: SignInFormProps): ReactElement {
  const { signInProvider, sendsCodes } = useShop();
  const location = useLocation();
  const { mutateAsync } = useMutation({ mutationFn: signIn });
  const isBarred = signInProvider === 'Google' && IN_APP.test(navigator.userAgent);
  return (
    <form
      className="stack"
      {...form.props({
        check: ({ email, password }) => ({
          email: checkFilled(email, msg('email')),
          password: checkFilled(password, msg('password')),
        }),
        save: mutateAsync,
        explain: (error) => messageOf(error, t('Login failed')),
      })}
    >
      <LoginFields form={form} onForgot={onForgot} />
      <FormError message={form.failure} />
      <Button type="submit" loading={form.saving}>
        {t('Sign In')}
      </Button>
      {sendsCodes && (
        <Button variant="outline" onClick={onCode}>
          {t('Get a code on WhatsApp')}
        </Button>
      )}
      {isBarred && <OpenInBrowser />}
      {signInProvider && !isBarred && (
        <Button variant="outline" onClick={() => beginSingleSignOn(wantedPath(location))}>
          {t('Continue with {signInProvider}', { signInProvider })}
        </Button>
      )}
    </form>
  );
}
