import { Button } from '@mantine/core';
import { t } from '@pallu/messages';
import type { User } from '@pallu/sdk';
import type { ReactElement } from 'react';
import { useAction } from '../../../components/use-action';
import { addPasskey } from '../../../data/passkeys';
import { signOut } from '../../../data/session';
import { PasskeyProof } from './PasskeyProof';
import { useFreshSignIn } from './use-fresh-sign-in';

/** All that staff can do while their role waits for a passkey. */
export function PasskeyGate({ user }: { user: User }): ReactElement {
  const change = useFreshSignIn();
  const leave = useAction(signOut);
  return (
    <>
      <p className="muted">{user.email || user.phone}</p>
      {user.passkeyNeeded === 'use' ? (
        <PasskeyProof />
      ) : (
        <>
          <p>
            {t(
              'This shop requires a passkey. With it, you sign in by your fingerprint, face or screen lock.',
            )}
          </p>
          <Button loading={change.busy} onClick={() => change.run(addPasskey)}>
            {t('Add a passkey')}
          </Button>
          {change.sheet}
        </>
      )}
      <Button variant="subtle" loading={leave.busy} onClick={() => leave.run()}>
        {t('Sign out')}
      </Button>
    </>
  );
}
