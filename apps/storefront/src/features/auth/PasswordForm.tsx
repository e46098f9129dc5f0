import { Button } from '@mantine/core';
import { t } from '@pallu/messages';
import { FormError, PasswordField, useForm } from '@pallu/ui';
import type { ReactElement } from 'react';
import { checkNewPassword } from '../../data/validation';

interface PasswordFormProps {
  label: string;
  purpose: 'current' | 'new';
  action: string;
  /** Where a typing slip would become the password unnoticed. */
  twice?: boolean;
  save: (password: string) => Promise<unknown>;
}

/** For a mailed link, which has shown whose account it is. */
export function PasswordForm({
  label,
  purpose,
  action,
  twice,
  save,
}: PasswordFormProps): ReactElement {
  const form = useForm({ password: '', again: '' });
  return (
    <form
      className="stack"
      {...form.props({
        check: ({ password, again }) => ({
          password: checkNewPassword(password),
          again: twice && again !== password ? t('The two passwords differ.') : undefined,
        }),
        save: ({ password }) => save(password),
      })}
    >
      <PasswordField label={label} purpose={purpose} {...form.field('password')} />
      {twice && <PasswordField label={t('Once more')} purpose={purpose} {...form.field('again')} />}
      <FormError message={form.failure} />
      <Button type="submit" loading={form.saving}>
        {action}
      </Button>
    </form>
  );
}
