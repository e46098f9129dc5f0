import { t } from '@pallu/messages';
import { EmptyState } from '@pallu/ui';
import { Page } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { CustomerRow } from '../components/CustomerRow';
import { DownloadButton } from '../components/DownloadButton';
import { LIST_PAGE_SIZE, PagedList } from '../components/PagedList';
import { useListParams } from '../components/use-list-params';
import { useFromHere } from '../components/way-back';
import { customersQuery, exportCustomers, nameOf } from '../data/customers';
import { paths } from '../data/paths';
import { CustomerFilters } from '../features/people/customers/CustomerFilters';
import { NO_FILTERS, toCustomerFilter } from '../features/people/customers/filters';

export function CustomersPage(): ReactElement {
  const list = useListParams(NO_FILTERS);
  const filter = toCustomerFilter(list.filters);
  const query = useQuery(customersQuery({ ...filter, page: list.page, limit: LIST_PAGE_SIZE }));
  const state = useFromHere();
  const empty = Object.values(filter).some(Boolean) ? (
    <EmptyState title={t('No customers match')} />
  ) : (
    <EmptyState
      title={t('No customers yet')}
      description={t('Each buyer gets a record with the first order.')}
    />
  );

  return (
    <Page
      narrow
      title={t('Customers')}
      rare={
        <DownloadButton fetchFile={() => exportCustomers(filter)}>{t('Export CSV')}</DownloadButton>
      }
    >
      <CustomerFilters filters={list.filters} onChange={list.setFilters} />
      <PagedList query={query} list={list} empty={empty}>
        {(customer) => (
          <CustomerRow
            key={customer._id}
            customer={customer}
            title={
              <Link to={paths.customer(customer._id)} state={state}>
                {nameOf(customer)}
              </Link>
            }
          />
        )}
      </PagedList>
    </Page>
  );
}
