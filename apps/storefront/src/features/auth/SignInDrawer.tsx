import { Drawer } from '@mantine/core';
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
    <Drawer {...useOverlay(onClosed)} title="Your account" position="right">
      <Tabs
        // Registering starts the tabs afresh, on Sign in.
        key={registered}
        label="Your account"
        panels={{
          'Sign in': <SignInPanel email={registered} />,
          Register: <RegisterForm onRegistered={setRegistered} />,
        }}
      />
    </Drawer>
  );
}
