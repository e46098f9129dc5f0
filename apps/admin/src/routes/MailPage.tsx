import { t } from '@pallu/messages';
import { EmptyState } from '@pallu/ui';
import { Card, Page, Rows } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Loaded } from '../components/Loaded';
import { watchedFailedMailQuery } from '../data/failed-mail';
import { shopQuery } from '../data/settings';
import { FailedMailRow } from '../features/people/inbox/FailedMailRow';

export function MailPage(): ReactElement {
  const query = useQuery(watchedFailedMailQuery);
  const sendsMail = useQuery(shopQuery).data?.sendsMail ?? true;
  const empty = sendsMail ? (
    <EmptyState title={t('No mail has failed')} />
  ) : (
    <EmptyState
      title={t('This shop sends no mail')}
      description={t(
        'The owner can turn it on in Settings, under Connections. Until then, tell customers by WhatsApp.',
      )}
    />
  );

  return (
    <Page
      narrow
      title={t('Failed mail')}
      description={t('The shop tries each mail several times before it stops.')}
    >
      <Loaded query={query}>
        {(mails) => (
          <Card>
            {mails.length === 0 ? (
              empty
            ) : (
              <Rows>
                {mails.map((mail) => (
                  <FailedMailRow key={mail._id} mail={mail} />
                ))}
              </Rows>
            )}
          </Card>
        )}
      </Loaded>
    </Page>
  );
}
