import { Button, TextInput } from '@mantine/core';
import { msg, t } from '@pallu/messages';
import { checkFilled } from '@pallu/rules';
import { EmailField, FormError, PasswordField } from '@pallu/ui';
import { Notice } from '@pallu/ui/office';
import type { ReactElement } from 'react';
import { useDraft } from '../../../components/use-draft';
import { setUpOwner } from '../../../data/session';

export function SetupForm({ token, onDone }: { token: string; onDone: () => void }): ReactElement {
  const draft = useDraft({ name: '', email: '', password: '', repeated: '' });

  if (!token)
    return (
      <Notice tone="bad">
        {t(
          'This link is not complete. Open the whole set-up link that the server printed when it started.',
        )}
      </Notice>
    );
  return (
    <form
      className="stack"
      {...draft.props({
        check: ({ name, email, password, repeated }) => ({
          name: checkFilled(name, msg('name')),
          email: checkFilled(email, msg('email')),
          password: checkFilled(password, msg('password')),
          repeated: password === repeated ? undefined : t('Passwords do not match'),
        }),
        save: ({ name, email, password }) => setUpOwner({ token, name, email, password }),
        onSaved: onDone,
      })}
    >
      <p className="muted">{t('This makes the owner’s account. The link works once.')}</p>
      <TextInput
        label={t('Your name')}
        autoComplete="name"
        aria-required
        {...draft.field('name')}
      />
      <EmailField autoComplete="username" {...draft.field('email')} />
      <PasswordField label={t('Password')} purpose="new" {...draft.field('password')} />
      <PasswordField label={t('Confirm password')} purpose="repeat" {...draft.field('repeated')} />
      <FormError message={draft.failure} />
      <Button type="submit" loading={draft.saving}>
        {t('Open my shop')}
      </Button>
    </form>
  );
}
