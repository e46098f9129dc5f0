import { Button, TextInput } from '@mantine/core';
import { msg, t } from '@pallu/messages';
import { checkFilled } from '@pallu/rules';
import type { User } from '@pallu/sdk';
import { FormError, PhoneField, toast, useForm } from '@pallu/ui';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { updateProfile } from '../../data/account';
import { checkPhone } from '../../data/validation';

export function ProfileForm({ user }: { user: User }): ReactElement {
  const form = useForm({ name: user.name, phone: user.phone });
  const { mutateAsync } = useMutation({
    mutationFn: updateProfile,
    onSuccess: () => toast.success(t('Details saved')),
  });
  return (
    <form
      className="stack"
      {...form.props({
        check: ({ name, phone }) => ({
          name: checkFilled(name, msg('name')),
          phone: phone && checkPhone(phone),
        }),
        save: mutateAsync,
      })}
    >
      <TextInput label={t('Name')} autoComplete="name" aria-required {...form.field('name')} />
      <PhoneField
        label={t('Phone (optional)')}
        description={t('You can sign in with it too.')}
        {...form.field('phone')}
      />
      <FormError message={form.failure} />
      <div>
        <Button type="submit" loading={form.saving}>
          {t('Save Details')}
        </Button>
      </div>
    </form>
  );
}
