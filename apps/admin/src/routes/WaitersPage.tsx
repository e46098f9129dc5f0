import { t } from '@pallu/messages';
import { EmptyState } from '@pallu/ui';
import { Page } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { LIST_PAGE_SIZE, PagedList } from '../components/PagedList';
import { useListParams } from '../components/use-list-params';
import { waitersQuery } from '../data/following-up';
import { WaitingListRow } from '../features/people/customers/WaitingListRow';

export function WaitersPage(): ReactElement {
  const list = useListParams({});
  const query = useQuery(waitersQuery({ page: list.page, limit: LIST_PAGE_SIZE }));
  return (
    <Page
      narrow
      title={t('Waiting lists')}
      description={t('Each person is told once, when the piece is back or the lot opens.')}
    >
      <PagedList query={query} list={list} empty={<EmptyState title={t('Nobody is waiting')} />}>
        {(waiting) => <WaitingListRow key={waiting._id} list={waiting} />}
      </PagedList>
    </Page>
  );
}
