import type { Body, Query, Reply } from '../contract';
import type { Customer, CustomerDetail, Message } from '../generated/models';
import { keyed, type CallOptions, type KeyedOptions } from '../options';
import { paginate, type Page } from '../pages';
import { Resource } from '../transport';

/** The seller's record of each buyer. `orders.list({ customerId })` gives a customer's orders. */
export class Customers extends Resource {
  /** Splits an address as it was pasted from a chat. A field in doubt is empty. */
  parseAddress(text: string, options?: CallOptions): Promise<Reply<'parseAddress'>> {
    return this.http.json('post', '/api/addresses/parse', {
      ...options,
      body: { text },
      repeatable: true,
    });
  }

  /** A page of them, the latest to order first. */
  list(query: Query<'listCustomers'> = {}, options?: CallOptions): Promise<Page<Customer>> {
    return this.http.page('/api/customers', { ...options, query });
  }

  /** Every matching customer, fetched a page at a time. */
  iterate(query: Query<'listCustomers'> = {}, options?: CallOptions): AsyncIterable<Customer> {
    return paginate((paging) => this.list({ ...query, ...paging }, options));
  }

  /** The whole list as CSV. */
  export(query: Query<'exportCustomers'> = {}, options?: CallOptions): Promise<File> {
    return this.http.file('get', '/api/customers/export', { ...options, query });
  }

  /** One customer, with addresses and measurements. */
  get(id: string, options?: CallOptions): Promise<CustomerDetail> {
    return this.http.json('get', '/api/customers/{id}', { ...options, path: { id } });
  }

  /** Changes the given fields and keeps the others. */
  update(id: string, body: Body<'updateCustomer'>, options?: CallOptions): Promise<CustomerDetail> {
    return this.http.json('patch', '/api/customers/{id}', { ...options, path: { id }, body });
  }

  /** Notes that she has agreed to offers on WhatsApp, or no longer does. It lifts no STOP. */
  setOffers(id: string, agreed: boolean, options?: CallOptions): Promise<Message> {
    return this.http.json('post', '/api/customers/{id}/offers', {
      ...options,
      path: { id },
      body: { agreed },
      repeatable: true,
    });
  }

  /** Gives store credit as goodwill, or records that it was paid out. */
  adjustCredit(
    id: string,
    body: Body<'adjustCredit'>,
    options?: KeyedOptions,
  ): Promise<CustomerDetail> {
    return this.http.json('post', '/api/customers/{id}/credit', {
      ...keyed(options),
      path: { id },
      body,
    });
  }

  /** Undoes one of those, by its id in `creditHistory`. */
  undoCredit(id: string, entryId: string, options?: CallOptions): Promise<CustomerDetail> {
    return this.http.json('delete', '/api/customers/{id}/credit/{entryId}', {
      ...options,
      path: { id, entryId },
    });
  }

  /** The private link that spends her store credit. It stays the same until it is revoked. */
  makeCreditLink(id: string, options?: CallOptions): Promise<Reply<'makeCreditLink'>> {
    return this.http.json('post', '/api/customers/{id}/credit-link', {
      ...options,
      path: { id },
      repeatable: true,
    });
  }

  /** Ends that link for good. */
  revokeCreditLink(id: string, options?: CallOptions): Promise<Message> {
    return this.http.json('delete', '/api/customers/{id}/credit-link', {
      ...options,
      path: { id },
    });
  }

  /** Makes `customerId` part of the first. */
  merge(id: string, customerId: string, options?: CallOptions): Promise<CustomerDetail> {
    return this.http.json('post', '/api/customers/{id}/merged', {
      ...options,
      path: { id },
      body: { customerId },
      repeatable: true,
    });
  }

  /** Undoes a merge. */
  separate(id: string, mergedId: string, options?: CallOptions): Promise<CustomerDetail> {
    return this.http.json('delete', '/api/customers/{id}/merged/{mergedId}', {
      ...options,
      path: { id, mergedId },
    });
  }

  /** All that the shop holds about a customer, as a JSON file to hand over. */
  data(id: string, options?: CallOptions): Promise<File> {
    return this.http.file('get', '/api/customers/{id}/data', { ...options, path: { id } });
  }

  /** Erases a customer for good. Invoices and amounts stay. */
  erase(id: string, options?: CallOptions): Promise<Message> {
    return this.http.json('delete', '/api/customers/{id}', { ...options, path: { id } });
  }
}
