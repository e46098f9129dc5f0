import { t } from '@pallu/messages';
import { IconArrowLeft, useForm } from '@pallu/ui';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { CodeSignIn } from './CodeSignIn';
import { NewPasswordForm, RequestOtpForm } from './ResetForms';
import { SignInForm } from './SignInForm';

type Mode = 'login' | 'forgot' | 'verify' | 'code';

/** Signing in by password or by code, and the two steps that reset a forgotten password. */
export function SignInPanel({ email = '' }: { email?: string }): ReactElement {
  const [chosenMode, setMode] = useState<Mode>();
  const mode = chosenMode ?? 'login';
  const form = useForm({ email, password: '' });
  const panel = useRef<HTMLDivElement>(null);

  // The button that changed the mode is gone, and took the focus with it.
  useEffect(() => {
    if (chosenMode) panel.current?.querySelector('input')?.focus();
  }, [chosenMode]);

  return (
    <div ref={panel}>
      {mode === 'login' && (
        <SignInForm form={form} onForgot={() => setMode('forgot')} onCode={() => setMode('code')} />
      )}
      {mode === 'code' && <CodeSignIn onForgot={() => setMode('forgot')} />}
      {mode === 'forgot' && (
        <RequestOtpForm
          email={form.values.email}
          onSent={(sentTo) => {
            form.set({ email: sentTo });
            setMode('verify');
          }}
        />
      )}
      {mode === 'verify' && (
        <NewPasswordForm
          email={form.values.email}
          oldPassword={form.values.password}
          onReset={() => {
            form.set({ password: '' });
            setMode('login');
          }}
        />
      )}
      {mode !== 'login' && (
        <button type="button" className="text-action" onClick={() => setMode('login')}>
          <IconArrowLeft size={18} /> {t('Back')}
        </button>
      )}
    </div>
  );
}
