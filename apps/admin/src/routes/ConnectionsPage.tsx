import { Button } from '@mantine/core';
import { t } from '@pallu/messages';
import type { Finding } from '@pallu/sdk/admin';
import { Card, Page, Rows } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Loaded } from '../components/Loaded';
import { checksQuery, connectionsQuery } from '../data/connections';
import { paths } from '../data/paths';
import { BackupCard } from '../features/site/connections/BackupCard';
import { ConnectionRow } from '../features/site/connections/ConnectionRow';
import { FindingRow } from '../features/site/connections/FindingRow';

const WORST_FIRST: Finding['state'][] = ['failed', 'warning', 'ok', 'off'];

export function ConnectionsPage(): ReactElement {
  const query = useQuery(connectionsQuery);
  const checks = useQuery(checksQuery);
  return (
    <Page
      narrow
      title={t('Connections')}
      back={{ to: paths.settings, label: t('Settings') }}
      actions={
        <Button variant="default" loading={checks.isFetching} onClick={() => void checks.refetch()}>
          {t('Check again')}
        </Button>
      }
    >
      <Loaded query={query}>
        {(connections) => (
          <Card>
            <Rows>
              {connections.map((connection) => (
                <ConnectionRow
                  key={connection.name}
                  connection={connection}
                  finding={checks.data?.find((each) => each.connection === connection.name)}
                />
              ))}
            </Rows>
          </Card>
        )}
      </Loaded>
      <BackupCard />
      <Card
        title={t('Other checks')}
        description={t('Nothing is sent or charged. Show this to whoever runs your server.')}
      >
        <Loaded query={checks}>
          {(findings) => (
            <Rows>
              {WORST_FIRST.flatMap((state) =>
                findings
                  .filter((finding) => finding.state === state && !finding.connection)
                  .map((finding) => <FindingRow key={finding.name} finding={finding} />),
              )}
            </Rows>
          )}
        </Loaded>
      </Card>
    </Page>
  );
}
