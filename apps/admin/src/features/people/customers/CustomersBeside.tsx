import { Rows } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { NavLink } from 'react-router-dom';
import { CustomerRow } from '../../../components/CustomerRow';
import { Loaded } from '../../../components/Loaded';
import { LIST_PAGE_SIZE } from '../../../components/PagedList';
import { useListParams } from '../../../components/use-list-params';
import { customersQuery, nameOf } from '../../../data/customers';
import { paths } from '../../../data/paths';
import { NO_FILTERS, toCustomerFilter } from './filters';

export function CustomersBeside({ from }: { from: string }): ReactElement {
  const { filters, page } = useListParams(NO_FILTERS, from);
  const query = useQuery(
    customersQuery({ ...toCustomerFilter(filters), page, limit: LIST_PAGE_SIZE }),
  );
  return (
    <Loaded query={query}>
      {({ items }) => (
        <Rows>
          {items.map((customer) => (
            <CustomerRow
              key={customer._id}
              customer={customer}
              title={
                <NavLink to={paths.customer(customer._id)} state={{ from }}>
                  {nameOf(customer)}
                </NavLink>
              }
            />
          ))}
        </Rows>
      )}
    </Loaded>
  );
}
