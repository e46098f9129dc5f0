import { Button } from '@mantine/core';
import { t } from '@pallu/messages';
import type { Connection, Finding } from '@pallu/sdk/admin';
import { type ReactElement, useState } from 'react';
import { toast } from 'react-hot-toast/headless';
import { useAction } from '../../../components/use-action';
import { changeConnection, sendTestMail } from '../../../data/connections';
import { ConnectDialog } from './ConnectDialog';
import { FindingRow } from './FindingRow';
import { PasswordDialog } from './PasswordDialog';

interface ConnectionRowProps {
  connection: Connection;
  finding: Finding | undefined;
}

export function ConnectionRow({ connection, finding }: ConnectionRowProps): ReactElement {
  const { name, title, state } = connection;
  // Each is the connection as it was when its sheet opened, whatever another tab has done since.
  const [connecting, setConnecting] = useState<Connection>();
  const [removing, setRemoving] = useState<Connection>();
  const testMail = useAction(sendTestMail, { done: (message) => message });
  const small = { variant: 'default', size: 'compact-md' };
  const sendsMail = name === 'mail' && (state === 'on' || state === 'host');

  const actions = (
    <>
      {state !== 'host' && (
        <Button {...small} onClick={() => setConnecting(connection)}>
          {state === 'on' ? t('Change') : t('Connect')}
        </Button>
      )}
      {sendsMail && (
        <Button {...small} loading={testMail.busy} onClick={() => testMail.run()}>
          {t('Send a test')}
        </Button>
      )}
      {(state === 'on' || state === 'lost') && (
        <Button {...small} onClick={() => setRemoving(connection)}>
          {t('Remove')}
        </Button>
      )}
    </>
  );

  return (
    <FindingRow
      finding={{ name: title, state: state === 'off' ? 'off' : undefined, ...finding }}
      actions={(state !== 'host' || sendsMail) && actions}
    >
      {state === 'host' && (
        <p>{t('Whoever runs your server has set this. Ask them to change it.')}</p>
      )}
      {connecting && (
        <ConnectDialog connection={connecting} onClose={() => setConnecting(undefined)} />
      )}
      {removing && (
        <PasswordDialog
          title={t('Remove {name}?', { name: title })}
          action={t('Remove')}
          act={async (password) => toast.success(await changeConnection(removing, password))}
          onClose={() => setRemoving(undefined)}
        >
          <p>
            {name === 'razorpay'
              ? t(
                  'Shoppers can no longer pay online. Payments and refunds that have begun will finish.',
                )
              : t('The shop stops using it at once.')}
          </p>
        </PasswordDialog>
      )}
    </FindingRow>
  );
}
