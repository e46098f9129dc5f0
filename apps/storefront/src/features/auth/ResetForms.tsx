import { Button, TextInput } from '@mantine/core';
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
        This shop cannot send mail, so it cannot send you an OTP. Please{' '}
        <Link to={paths.contact}>contact us</Link> to get back into your account.
      </p>
    );
  }
  return (
    <form
      className="stack"
      {...form.props({
        check: (values) => ({ email: checkEmail(values.email) }),
        save: (values) => mutateAsync(values.email),
        explain: (error) => messageOf(error, 'Failed to send OTP'),
      })}
    >
      <p className="muted">We will mail you a one-time code (OTP) to set a new password.</p>
      <EmailField {...form.field('email')} />
      <FormError message={form.failure} />
      <Button type="submit" loading={form.saving}>
        Send OTP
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
    onError: (error) => toast.error(messageOf(error, 'Failed to send OTP')),
  });

  function checkPassword(password: string): string | undefined {
    const reused = password !== '' && password === oldPassword;
    return reused ? "Set a new password. Don't reuse the old one." : checkNewPassword(password);
  }

  return (
    <form
      className="stack"
      {...form.props({
        check: ({ otp, password }) => ({
          otp: checkFilled(otp, 'OTP'),
          password: checkPassword(password),
        }),
        save: (values) => mutateAsync({ email, ...values }),
        explain: (error) => messageOf(error, 'Invalid OTP or error'),
      })}
    >
      <p className="muted">Enter the code that we sent to {email}.</p>
      <TextInput
        label="OTP"
        inputMode="numeric"
        autoComplete="one-time-code"
        aria-required
        {...form.field('otp')}
      />
      <PasswordField label="New password" purpose="new" {...form.field('password')} />
      <FormError message={form.failure} />
      <Button type="submit" loading={form.saving}>
        Reset Password
      </Button>
      <Button variant="outline" loading={resend.isPending} onClick={() => resend.mutate(email)}>
        Send a New Code
      </Button>
    </form>
  );
}
