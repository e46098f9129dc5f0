import { Button, Modal } from '@mantine/core';
import { t } from '@pallu/messages';
import { FormError, PasswordField, useForm, useOverlay } from '@pallu/ui';
import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useEffect } from 'react';
import { changePassword } from '../../data/account';
import { isOffline, isRefusal } from '../../data/client';
import { checkNewPassword } from '../../data/validation';

const CLOSES_AFTER = 1500;

function explain(error: Error): string {
  if (isRefusal(error)) return error.message;
  return isOffline(error) ? t('Something went wrong') : t('Failed to update password');
}

export function ChangePasswordDialog({ onClosed }: { onClosed: () => void }): ReactElement {
  const form = useForm({ currentPassword: '', newPassword: '' });
  const { mutateAsync, isSuccess } = useMutation({ mutationFn: changePassword });
  const filled = form.values.currentPassword !== '' && form.values.newPassword !== '';

  useEffect(() => {
    if (!isSuccess) return;
    const timer = setTimeout(onClosed, CLOSES_AFTER);
    return () => clearTimeout(timer);
  }, [isSuccess, onClosed]);

  return (
    <Modal {...useOverlay(onClosed)} title={t('Change Password')} centered>
      <form
        className="stack"
        {...form.props({
          check: ({ newPassword }) => ({ newPassword: checkNewPassword(newPassword) }),
          save: mutateAsync,
          explain,
        })}
      >
        <PasswordField
          label={t('Current password')}
          purpose="current"
          {...form.field('currentPassword')}
        />
        <PasswordField label={t('New password')} purpose="new" {...form.field('newPassword')} />
        <FormError message={form.failure} />
        <Button type="submit" disabled={!filled || form.saving || isSuccess} aria-live="polite">
          {isSuccess ? t('Updated!') : form.saving ? t('Updating...') : t('Update Password')}
        </Button>
      </form>
    </Modal>
  );
}
