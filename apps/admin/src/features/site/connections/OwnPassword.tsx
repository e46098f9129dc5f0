import { t } from '@pallu/messages';
import { type FieldProps, PasswordField } from '@pallu/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { sessionQuery } from '../../../data/session';

export function OwnPassword(field: FieldProps): ReactElement {
  const email = useQuery(sessionQuery).data?.email ?? '';
  return (
    <>
      {/* Or a password manager would take the key above for her name, and save it. */}
      <input hidden readOnly autoComplete="username" value={email} />
      <PasswordField label={t('Your password for this shop')} purpose="current" {...field} />
    </>
  );
}
