import { Button, TextInput } from '@mantine/core';
import { msg, say, t } from '@pallu/messages';
import { checkFilled } from '@pallu/rules';
import type { Invitation } from '@pallu/sdk';
import { FormError, PasswordField } from '@pallu/ui';
import { type ReactElement, useState } from 'react';
import { useDraft } from '../../../components/use-draft';
import { join } from '../../../data/team';
import { ROLE_POWERS } from '../../../data/roles';

interface JoinFormProps {
  token: string;
  invitation: Invitation;
  onDone: () => void;
}

export function JoinForm({ token, invitation, onDone }: JoinFormProps): ReactElement {
  const draft = useDraft({ name: invitation.name, email: '', password: '' });
  const [isNew, setIsNew] = useState(true);

  return (
    <form
      className="stack"
      {...draft.props({
        check: ({ name, email, password }) => ({
          name: isNew ? checkFilled(name, msg('name')) : undefined,
          email: checkFilled(email, msg('phone or email')),
          password: checkFilled(password, msg('password')),
        }),
        save: ({ name, ...credentials }) =>
          join(token, { ...credentials, name: isNew ? name : undefined }),
        inputOf: (path) => (path === 'phone' ? 'email' : path),
        onSaved: onDone,
      })}
    >
      <p className="muted">{say(ROLE_POWERS[invitation.role])}</p>
      {isNew && (
        <TextInput
          label={t('Your name')}
          autoComplete="name"
          aria-required
          {...draft.field('name')}
        />
      )}
      <TextInput
        label={t('Phone or email')}
        autoComplete="username"
        autoCapitalize="none"
        aria-required
        {...draft.field('email')}
      />
      <PasswordField
        label={t('Password')}
        purpose={isNew ? 'new' : 'current'}
        {...draft.field('password')}
      />
      <FormError message={draft.failure} />
      <Button type="submit" loading={draft.saving}>
        {t('Join')}
      </Button>
      <Button variant="subtle" onClick={() => setIsNew(!isNew)}>
        {isNew ? t('I have an account in this shop') : t('I need a new account')}
      </Button>
    </form>
  );
}
