import { Button, Modal } from '@mantine/core';
import { t } from '@pallu/messages';
import { EmailField, FormError, PasswordField, toast, useForm, useOverlay } from '@pallu/ui';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { addEmail } from '../../data/account';
import { checkEmail, checkNewPassword } from '../../data/validation';

export function AddEmailDialog({ onClosed }: { onClosed: () => void }): ReactElement {
  const form = useForm({ email: '', password: '' });
  const overlay = useOverlay(onClosed);
  const { mutateAsync } = useMutation({
    mutationFn: addEmail,
    onSuccess() {
      toast.success(t('Email added'));
      overlay.onClose();
    },
  });

  return (
    <Modal {...overlay} title={t('Add an Email')} centered>
      <form
        className="stack"
        {...form.props({
          check: ({ email, password }) => ({
            email: checkEmail(email),
            password: checkNewPassword(password),
          }),
          save: mutateAsync,
        })}
      >
        <p className="muted">
          {t(
            'You can then sign in with it, even if your number changes. If you have an account with this email, type its password, and the two become one.',
          )}
        </p>
        <EmailField {...form.field('email')} />
        <PasswordField label={t('Password')} purpose="new" {...form.field('password')} />
        <FormError message={form.failure} />
        <Button type="submit" loading={form.saving}>
          {t('Save Email')}
        </Button>
      </form>
    </Modal>
  );
}
