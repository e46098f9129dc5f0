import type {
  Body,
  Customer,
  CustomerDetail,
  Message,
  Page,
  PastOrder,
  Query,
} from '@pallu/sdk/admin';
import { keepPreviousData, type UseQueryOptions } from '@tanstack/react-query';
import { api, writing } from './client';
import { editing } from './edits';

export type CustomerFilter = Query<'exportCustomers'>;

// Under `orders`, since whatever changes an order changes its customer's figures.
const KEY = ['orders', 'customers'];

export function customersQuery(query: Query<'listCustomers'>): UseQueryOptions<Page<Customer>> {
  return {
    queryKey: [...KEY, 'list', query],
    queryFn: () => api.customers.list(query),
    placeholderData: keepPreviousData,
  };
}

export function customerQuery(id: string): UseQueryOptions<CustomerDetail> {
  return { queryKey: [...KEY, 'one', id], queryFn: () => api.customers.get(id) };
}

export function pastOrdersQuery(query: Query<'listPastOrders'>): UseQueryOptions<Page<PastOrder>> {
  return {
    queryKey: [...KEY, 'past-orders', query],
    queryFn: () => api.pastOrders.list(query),
    placeholderData: keepPreviousData,
  };
}

export function exportCustomers(filter: CustomerFilter): Promise<File> {
  return api.customers.export(filter);
}

export function updateCustomer(
  id: string,
  changes: Body<'updateCustomer'>,
): Promise<CustomerDetail> {
  return writing(
    editing((keep) => api.customers.update(id, { ...changes, keep })),
    'orders',
  );
}

export function mergeCustomers(id: string, otherId: string): Promise<CustomerDetail> {
  return writing(api.customers.merge(id, otherId), 'orders');
}

export function separateCustomers(id: string, mergedId: string): Promise<CustomerDetail> {
  return writing(api.customers.separate(id, mergedId), 'orders');
}

export function fetchCustomerData(id: string): Promise<File> {
  return api.customers.data(id);
}

/** Nothing is fetched again here: the page that shows the record would only find it gone. */
export function eraseCustomer(id: string): Promise<Message> {
  return api.customers.erase(id);
}

export function nameOf({ name, phone, email }: Pick<Customer, 'name' | 'phone' | 'email'>): string {
  return name || phone || email;
}
