import { t } from '@pallu/messages';
import { EmptyState } from '@pallu/ui';
import { Page } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { LIST_PAGE_SIZE, PagedList } from '../components/PagedList';
import { useListParams } from '../components/use-list-params';
import { unfinishedQuery } from '../data/following-up';
import { UnfinishedRow } from '../features/orders/following-up/UnfinishedRow';

export function UnfinishedPage(): ReactElement {
  const list = useListParams({});
  const query = useQuery(unfinishedQuery({ page: list.page, limit: LIST_PAGE_SIZE }));
  return (
    <Page
      narrow
      title={t('Unfinished payments')}
      description={t(
        'These are from the last two weeks. The message has a link that fills the cart again.',
      )}
    >
      <PagedList
        query={query}
        list={list}
        empty={<EmptyState title={t('No unfinished payments')} />}
      >
        {(unfinished) => <UnfinishedRow key={unfinished.order._id} unfinished={unfinished} />}
      </PagedList>
    </Page>
  );
}
