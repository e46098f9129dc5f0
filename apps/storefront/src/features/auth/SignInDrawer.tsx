import { Drawer } from '@mantine/core';
import { t } from '@pallu/messages';
import { Tabs, useOverlay } from '@pallu/ui';
import { type ReactElement, useEffect, useState } from 'react';
import { useSession } from '../../data/session';
import { RegisterForm } from './RegisterForm';
import { SignInPanel } from './SignInPanel';

/** Signs in or registers without leaving the page. */
export default function SignInDrawer({ onClosed }: { onClosed: () => void }): ReactElement {
  const { user } = useSession();
  const [registered, setRegistered] = useState<string>();

  useEffect(() => {
    if (user) onClosed();
  }, [user, onClosed]);

  return (
    <Drawer {...useOverlay(onClosed)} title={t('Your account')} position="right">
      <Tabs
        // Registering starts the tabs afresh, on Sign in.
        key={registered}
        label={t('Your account')}
        panels={{
          [t('Sign in')]: <SignInPanel email={registered} />,
          [t('Register')]: <RegisterForm onRegistered={setRegistered} />,
        }}
      />
    </Drawer>
  );
}
