import { Button } from '@mantine/core';
import { t } from '@pallu/messages';
import { Card } from '@pallu/ui/office';
import { type ReactElement, useState } from 'react';
import { downloadBackup } from '../../../data/connections';
import { PasswordDialog } from './PasswordDialog';

export function BackupCard(): ReactElement {
  const [isAsking, setAsking] = useState(false);
  return (
    <Card
      title={t('Download a backup')}
      description={t('One file with all your orders, customers and pictures.')}
      action={
        <Button variant="default" onClick={() => setAsking(true)}>
          {t('Download')}
        </Button>
      }
    >
      {isAsking && (
        <PasswordDialog
          title={t('Download a backup')}
          action={t('Download')}
          act={downloadBackup}
          onClose={() => setAsking(false)}
        >
          <p>{t('Anyone who gets this file can read your customers’ details. Keep it private.')}</p>
        </PasswordDialog>
      )}
    </Card>
  );
}
