import { t } from '@pallu/messages';
import type { Today } from '@pallu/sdk';
import { Page } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Loaded } from '../components/Loaded';
import { useMay } from '../data/session';
import { todayQuery } from '../data/today';
import { FloodNotice } from '../features/orders/following-up/FloodNotice';
import { Checklist } from '../features/orders/overview/Checklist';
import { InboxLines } from '../features/people/inbox/InboxLines';
import { BackupNotice, ConnectionNotices } from '../features/shipping/today/ConnectionNotices';
import { DaysWork } from '../features/shipping/today/DaysWork';
import { busyQueues } from '../features/shipping/today/queues';
import { Reminders } from '../features/shipping/today/Reminders';
import { TodaysMoney } from '../features/shipping/today/TodaysMoney';

/** The checklist leads until an order is waiting. */
function isQuiet(work: Today): boolean {
  return busyQueues(work).length === 0;
}

export function TodayPage(): ReactElement {
  const query = useQuery(todayQuery);
  const seesCustomers = useMay('customers');
  const setsUp = useMay('settings');

  return (
    <Page title={t('Today')}>
      <Loaded query={query}>
        {(work) => (
          <>
            {work.money && <TodaysMoney {...work.money} />}
            {seesCustomers && <FloodNotice />}
            <Reminders today={work} />
            <ConnectionNotices today={work} />
            {setsUp && isQuiet(work) && <Checklist />}
            <DaysWork today={work} isFresh={query.isFetchedAfterMount}>
              <InboxLines />
            </DaysWork>
            {setsUp && !isQuiet(work) && <Checklist />}
            <BackupNotice today={work} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
