import { counted, formatDate } from '@pallu/rules';
import { EmptyState } from '@pallu/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { DownloadButton } from '../components/DownloadButton';
import { Page } from '../components/Page';
import { LIST_PAGE_SIZE, PagedList } from '../components/PagedList';
import { Row } from '../components/Rows';
import { useListParams } from '../components/use-list-params';
import { exportSubscribers, subscribersQuery } from '../data/inbox';

export function SubscribersPage(): ReactElement {
  const list = useListParams({});
  const query = useQuery(subscribersQuery({ page: list.page, limit: LIST_PAGE_SIZE }));

  return (
    <Page
      narrow
      title="Subscribers"
      description={
        query.data &&
        `${counted(query.data.total, 'person', 'people')}. The export has each one’s unsubscribe link.`
      }
      actions={
        <DownloadButton fetchFile={exportSubscribers} disabled={!query.data?.total}>
          Export CSV
        </DownloadButton>
      }
    >
      <PagedList
        query={query}
        list={list}
        empty={
          <EmptyState
            title="No subscribers yet"
            description="Shoppers join at the foot of every page."
          />
        }
      >
        {({ email, subscribedAt }) => (
          <Row key={email} title={email}>
            Since {formatDate(subscribedAt)}
          </Row>
        )}
      </PagedList>
    </Page>
  );
}
