import { t } from '@pallu/messages';
import { Card, Notice, Page } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { CAN_PUSH } from '../data/alerts';
import { sessionQuery } from '../data/session';
import { DeviceAlerts } from '../features/people/alerts/DeviceAlerts';
import { InstallCard } from '../features/people/alerts/InstallCard';

export function AlertsPage(): ReactElement {
  const user = useQuery(sessionQuery).data;
  return (
    <Page
      narrow
      title={t('Alerts')}
      description={t('Hear of orders even when the back office is closed.')}
    >
      <Card
        title={t('On this device')}
        description={t('Each phone or computer has its own choice. Signing out pauses it.')}
      >
        {!CAN_PUSH && (
          <Notice>
            {t(
              'This browser cannot show alerts. On an iPhone, install the back office first and open it from its icon.',
            )}
          </Notice>
        )}
        {CAN_PUSH && user && <DeviceAlerts user={user} />}
      </Card>
      <InstallCard />
    </Page>
  );
}
