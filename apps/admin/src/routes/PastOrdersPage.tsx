import { t } from '@pallu/messages';
import { EmptyState } from '@pallu/ui';
import { Page } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { LIST_PAGE_SIZE, PagedList } from '../components/PagedList';
import { useListParams } from '../components/use-list-params';
import { pastOrdersQuery } from '../data/customers';
import { paths } from '../data/paths';
import { PastOrderRow } from '../features/people/customers/PastOrderRow';

export function PastOrdersPage(): ReactElement {
  const list = useListParams({});
  const query = useQuery(pastOrdersQuery({ page: list.page, limit: LIST_PAGE_SIZE }));
  return (
    <Page
      narrow
      title={t('Past orders')}
      description={t('From your former shop. They are in no report and no GST file.')}
      back={{ to: paths.importProducts, label: t('Import') }}
    >
      <PagedList
        query={query}
        list={list}
        empty={<EmptyState title={t('No orders have been imported')} />}
      >
        {(order) => <PastOrderRow key={order._id} order={order} withBuyer />}
      </PagedList>
    </Page>
  );
}
