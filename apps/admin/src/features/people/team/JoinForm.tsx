import { Button, TextInput } from '@mantine/core';
import { msg } from '@pallu/messages';
import { checkFilled } from '@pallu/rules';
import type { Invitation } from '@pallu/sdk';
import { FormError, PasswordField } from '@pallu/ui';
import { type ReactElement, useState } from 'react';
import { useDraft } from '../../../components/use-draft';
import { join } from '../../../data/team';
import { STAFF_ROLES } from './roles';

interface JoinFormProps {
  token: string;
  invitation: Invitation;
  onDone: () => void;
}

export function JoinForm({ token, invitation, onDone }: JoinFormProps): ReactElement {
  const draft = useDraft({ name: invitation.name, email: '', password: '' });
  const [isNew, setIsNew] = useState(true);
  const { label, can } = STAFF_ROLES[invitation.role];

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
      <p className="muted">
        {label}: {can}
      </p>
      {isNew && (
        <TextInput label="Your name" autoComplete="name" aria-required {...draft.field('name')} />
      )}
      <TextInput
        label="Phone or email"
        autoComplete="username"
        autoCapitalize="none"
        aria-required
        {...draft.field('email')}
      />
      <PasswordField
        label="Password"
        purpose={isNew ? 'new' : 'current'}
        {...draft.field('password')}
      />
      <FormError message={draft.failure} />
      <Button type="submit" loading={draft.saving}>
        Join
      </Button>
      <Button variant="subtle" onClick={() => setIsNew(!isNew)}>
        {isNew ? 'I have an account in this shop' : 'I need a new account'}
      </Button>
    </form>
  );
}
