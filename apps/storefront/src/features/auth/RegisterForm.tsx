import { Button, TextInput } from '@mantine/core';
import { msg, t } from '@pallu/messages';
import { checkFilled } from '@pallu/rules';
import { EmailField, FormError, PasswordField, toast, useForm } from '@pallu/ui';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { register } from '../../data/account';
import { messageOf } from '../../data/client';
import { checkEmail, checkNewPassword } from '../../data/validation';

export function RegisterForm({
  onRegistered,
}: {
  onRegistered: (email: string) => void;
}): ReactElement {
  const form = useForm({ name: '', email: '', password: '', confirm: '' });
  const { mutateAsync } = useMutation({
    mutationFn: register,
    onSuccess: (message, { email }) => {
      toast.success(message);
      onRegistered(email);
    },
  });
  return (
    <form
      className="stack"
      {...form.props({
        check: ({ name, email, password, confirm }) => ({
          name: checkFilled(name, msg('name')),
          email: checkEmail(email),
          password: checkNewPassword(password),
          confirm:
            checkFilled(confirm, msg('confirm password')) ??
            (confirm === password ? undefined : t('Passwords do not match')),
        }),
        save: ({ name, email, password }) => mutateAsync({ name, email, password }),
        explain: (error) => messageOf(error, t('Registration failed')),
      })}
    >
      <TextInput label={t('Name')} autoComplete="name" aria-required {...form.field('name')} />
      <EmailField {...form.field('email')} />
      <PasswordField label={t('Password')} purpose="new" {...form.field('password')} />
      <PasswordField label={t('Confirm password')} purpose="repeat" {...form.field('confirm')} />
      <FormError message={form.failure} />
      <Button type="submit" loading={form.saving}>
        {t('Create Account')}
      </Button>
    </form>
  );
}
