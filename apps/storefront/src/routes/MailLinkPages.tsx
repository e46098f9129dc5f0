import { Button } from '@mantine/core';
import { t } from '@pallu/messages';
import { ErrorState, FormError, IconAlertCircle, IconCheck, LoadingState } from '@pallu/ui';
import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useEffect } from 'react';
import { useSearchParams } from 'react-router-dom';
import { resetPassword, verifyEmail } from '../data/account';
import { isRefusal } from '../data/client';
import { unsubscribe } from '../data/content';
import { paths } from '../data/paths';
import { checkSession } from '../data/session';
import { PasswordForm } from '../features/auth/PasswordForm';
import { DeadEnd } from './DeadEnd';
import { Page } from './Page';

function useToken(): string {
  return useSearchParams()[0].get('token') ?? '';
}

function DeadLink({
  reason,
  action,
}: {
  reason: string;
  action: { label: string; to: string };
}): ReactElement {
  return (
    <DeadEnd
      title={t('This link did not work')}
      description={reason}
      icon={<IconAlertCircle size={30} />}
      action={action}
    />
  );
}

/** In another browser it takes the password, since anyone could have registered the email that the link proves. */
export function VerifyEmailPage(): ReactElement {
  const token = useToken();
  const opening = useMutation({ mutationFn: () => verifyEmail(token) });
  const proving = useMutation({ mutationFn: (password: string) => verifyEmail(token, password) });
  const { mutate, error } = opening;
  useEffect(() => mutate(), [mutate]);

  const data = opening.data ?? proving.data;
  const action = { label: t('Go to my account'), to: paths.account };
  if (data) return <DeadEnd title={data} icon={<IconCheck size={30} />} action={action} />;
  if (isRefusal(error) && error.fields.token)
    return <DeadLink reason={error.message} action={action} />;
  if (isRefusal(error) && error.code === 'password_needed') {
    return (
      <Page
        title={t('Confirm your email')}
        subtitle={t(
          '{message} If someone else made this account, choose a new one, and they are shut out.',
          { message: error.message },
        )}
        width="slim"
      >
        <PasswordForm
          label={t('Password')}
          purpose="current"
          action={t('Confirm My Email')}
          twice
          save={proving.mutateAsync}
        />
      </Page>
    );
  }
  if (error) return <ErrorState message={error.message} onRetry={() => mutate()} />;
  return <LoadingState label={t('Confirming your email...')} />;
}

export function ResetPasswordPage(): ReactElement {
  const otp = useToken();
  const email = useSearchParams()[0].get('email') ?? '';
  const { mutateAsync, data, error } = useMutation({
    mutationFn: (password: string) => resetPassword({ email, otp, password }),
    onSuccess: checkSession,
  });
  const action = { label: t('Sign in'), to: paths.login };
  if (data) return <DeadEnd title={data} icon={<IconCheck size={30} />} action={action} />;
  if (isRefusal(error) && (error.fields.otp ?? error.fields.email))
    return (
      <DeadLink
        reason={t('It has been used or has expired. Ask for a new OTP on the sign-in page.')}
        action={action}
      />
    );
  return (
    <Page title={t('Set a new password')} subtitle={email} width="slim">
      <PasswordForm
        label={t('New password')}
        purpose="new"
        action={t('Reset Password')}
        save={mutateAsync}
      />
    </Page>
  );
}

/** It takes a tap, because mail scanners open every link. */
export function UnsubscribePage(): ReactElement {
  const token = useToken();
  const { mutate, data, error, isPending } = useMutation({ mutationFn: unsubscribe });
  if (data) return <DeadEnd title={data} icon={<IconCheck size={30} />} />;
  return (
    <Page
      title={t('Unsubscribe')}
      subtitle={t('We will stop sending you our newsletter.')}
      width="slim"
    >
      <div className="stack">
        <FormError message={error?.message} />
        <Button loading={isPending} onClick={() => mutate(token)}>
          {t('Unsubscribe')}
        </Button>
      </div>
    </Page>
  );
}
