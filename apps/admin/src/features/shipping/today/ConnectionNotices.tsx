import { Button } from '@mantine/core';
import { t } from '@pallu/messages';
import type { Today } from '@pallu/sdk';
import { Notice } from '@pallu/ui/office';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { paths } from '../../../data/paths';

function ToConnections({ tone, words }: { tone: 'bad' | 'warning'; words: string }): ReactElement {
  return (
    <Notice tone={tone}>
      {words}
      <Button component={Link} to={paths.connections} variant="default" size="compact-sm">
        {t('Connections')}
      </Button>
    </Notice>
  );
}

export function ConnectionNotices({ today: { connections } }: { today: Today }): ReactElement {
  return (
    <>
      {connections?.lost.map((service) => (
        <ToConnections
          key={service}
          tone="bad"
          words={t('{service} has stopped. Please connect it again.', { service })}
        />
      ))}
      {connections?.hasTestKeys && (
        <ToConnections
          tone="warning"
          words={t('Razorpay has test keys. Orders can show as paid, but no money comes.')}
        />
      )}
    </>
  );
}

/** It may stand for weeks, so it goes below the day's work. */
export function BackupNotice({ today: { connections } }: { today: Today }): ReactElement | null {
  if (!connections?.needsBackup) return null;
  const words = t(
    'If your server is lost, your orders are lost too. Download a backup each week, or connect a bucket.',
  );
  return <ToConnections tone="warning" words={words} />;
}
