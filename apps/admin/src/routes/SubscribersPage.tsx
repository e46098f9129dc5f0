import { t } from '@pallu/messages';
import { formatDate } from '@pallu/rules';
import { EmptyState } from '@pallu/ui';
import { Page, Row } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { DownloadButton } from '../components/DownloadButton';
import { LIST_PAGE_SIZE, PagedList } from '../components/PagedList';
import { useListParams } from '../components/use-list-params';
import { exportSubscribers, subscribersQuery } from '../data/inbox';

export function SubscribersPage(): ReactElement {
  const list = useListParams({});
  const query = useQuery(subscribersQuery({ page: list.page, limit: LIST_PAGE_SIZE }));

  return (
    <Page
      narrow
      title={t('Subscribers')}
      description={
        query.data &&
        t(
          '{count, plural, one {# person. The export has each one’s unsubscribe link.} other {# people. The export has each one’s unsubscribe link.}}',
          { count: query.data.total },
        )
      }
      actions={
        <DownloadButton fetchFile={exportSubscribers} disabled={!query.data?.total}>
          {t('Export CSV')}
        </DownloadButton>
      }
    >
      <PagedList
        query={query}
        list={list}
        empty={
          <EmptyState
            title={t('No subscribers yet')}
            description={t('Shoppers join at the bottom of every page.')}
          />
        }
      >
        {({ email, subscribedAt }) => (
          <Row key={email} title={email}>
            {t('Since {date}', { date: formatDate(subscribedAt) })}
          </Row>
        )}
      </PagedList>
    </Page>
  );
}
