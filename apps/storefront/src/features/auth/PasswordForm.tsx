import { Button } from '@mantine/core';
import { FormError, PasswordField, useForm } from '@pallu/ui';
import type { ReactElement } from 'react';
import { checkNewPassword } from '../../data/validation';

interface PasswordFormProps {
  label: string;
  purpose: 'current' | 'new';
  action: string;
  save: (password: string) => Promise<unknown>;
}

/** For a mailed link, which has shown whose account it is. */
export function PasswordForm({ label, purpose, action, save }: PasswordFormProps): ReactElement {
  const form = useForm({ password: '' });
  return (
    <form
      className="stack"
      {...form.props({
        check: ({ password }) => ({ password: checkNewPassword(password) }),
        save: ({ password }) => save(password),
      })}
    >
      <PasswordField label={label} purpose={purpose} {...form.field('password')} />
      <FormError message={form.failure} />
      <Button type="submit" loading={form.saving}>
        {action}
      </Button>
    </form>
  );
}
