import { t } from '@pallu/messages';
import { formatDate } from '@pallu/rules';
import type { Today } from '@pallu/sdk';
import { Page } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Loaded } from '../components/Loaded';
import { today } from '../data/days';
import { useMay } from '../data/session';
import { todayQuery } from '../data/today';
import { FloodNotice } from '../features/orders/following-up/FloodNotice';
import { Checklist } from '../features/orders/overview/Checklist';
import { MessagesButton } from '../features/people/messages/MessagesButton';
import { DaysWork } from '../features/shipping/today/DaysWork';
import { busyQueues } from '../features/shipping/today/queues';
import { Reminders } from '../features/shipping/today/Reminders';

/** The checklist leads until an order is waiting. */
function isQuiet(work: Today): boolean {
  return busyQueues(work).length === 0;
}

export function TodayPage(): ReactElement {
  const query = useQuery(todayQuery);
  const seesCustomers = useMay('customers');
  const setsUp = useMay('settings');

  return (
    <Page narrow title={t('Today')} description={formatDate(today())} actions={<MessagesButton />}>
      <Loaded query={query}>
        {(work) => (
          <>
            {seesCustomers && <FloodNotice />}
            <Reminders today={work} />
            {setsUp && isQuiet(work) && <Checklist />}
            <DaysWork today={work} />
            {setsUp && !isQuiet(work) && <Checklist />}
          </>
        )}
      </Loaded>
    </Page>
  );
}
