import { Button, TextInput } from '@mantine/core';
import { msg, t } from '@pallu/messages';
import { checkFilled } from '@pallu/rules';
import { EmailField, FormError, PasswordField, toast, useForm } from '@pallu/ui';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { requestOtp, resetPassword } from '../../data/account';
import { messageOf } from '../../data/client';
import { paths } from '../../data/paths';
import { useShop } from '../../data/shop';
import { checkEmail, checkNewPassword } from '../../data/validation';

interface RequestOtpFormProps {
  email: string;
  onSent: (email: string) => void;
}

export function RequestOtpForm({ email, onSent }: RequestOtpFormProps): ReactElement {
  const { sendsMail } = useShop();
  const form = useForm({ email });
  const { mutateAsync } = useMutation({
    mutationFn: requestOtp,
    onSuccess: (message, sentTo) => {
      toast.success(message);
      onSent(sentTo);
    },
  });

  if (!sendsMail) {
    return (
      <p className="notice">
        {t('This shop cannot send mail, so it cannot send you an OTP.')}{' '}
        <Link to={paths.contact}>{t('Contact us to get back into your account.')}</Link>
      </p>
    );
  }
  return (
    <form
      className="stack"
      {...form.props({
        check: (values) => ({ email: checkEmail(values.email) }),
        save: (values) => mutateAsync(values.email),
        explain: (error) => messageOf(error, t('Failed to send OTP')),
      })}
    >
      <p className="muted">{t('We will mail you a one-time code (OTP) to set a new password.')}</p>
      <EmailField {...form.field('email')} />
      <FormError message={form.failure} />
      <Button type="submit" loading={form.saving}>
        {t('Send OTP')}
      </Button>
    </form>
  );
}

interface NewPasswordFormProps {
  email: string;
  /** What was typed in the sign-in form. */
  oldPassword: string;
  onReset: () => void;
}

export function NewPasswordForm({
  email,
  oldPassword,
  onReset,
}: NewPasswordFormProps): ReactElement {
  const form = useForm({ otp: '', password: '' });
  const { mutateAsync } = useMutation({
    mutationFn: resetPassword,
    onSuccess: (message) => {
      toast.success(message);
      onReset();
    },
  });

  const resend = useMutation({
    mutationFn: requestOtp,
    onSuccess: (message) => toast.success(message),
    onError: (error) => toast.error(messageOf(error, t('Failed to send OTP'))),
  });

  function checkPassword(password: string): string | undefined {
    const reused = password !== '' && password === oldPassword;
    return reused ? t("Set a new password. Don't reuse the old one.") : checkNewPassword(password);
  }

  return (
    <form
      className="stack"
      {...form.props({
        check: ({ otp, password }) => ({
          otp: checkFilled(otp, msg('OTP')),
          password: checkPassword(password),
        }),
        save: (values) => mutateAsync({ email, ...values }),
        explain: (error) => messageOf(error, t('Invalid OTP or error')),
      })}
    >
      <p className="muted">{t('Enter the code that we sent to {email}.', { email })}</p>
      <TextInput
        label="OTP"
        inputMode="numeric"
        autoComplete="one-time-code"
        aria-required
        {...form.field('otp')}
      />
      <PasswordField label={t('New password')} purpose="new" {...form.field('password')} />
      <FormError message={form.failure} />
      <Button type="submit" loading={form.saving}>
        {t('Reset Password')}
      </Button>
      <Button variant="outline" loading={resend.isPending} onClick={() => resend.mutate(email)}>
        {t('Send a New Code')}
      </Button>
    </form>
  );
}
