import type { Body } from '../contract';
import type { ResellerAccount } from '../generated/models';
import { keyed, type CallOptions, type KeyedOptions } from '../options';
import { Resource } from '../transport';

/** Each reseller's link and margin, by her customer id. `customers.update` makes her one. */
export class ResellerAccounts extends Resource {
  /** Her link and her statement. */
  get(id: string, options?: CallOptions): Promise<ResellerAccount> {
    return this.http.json('get', '/api/customers/{id}/reseller', { ...options, path: { id } });
  }

  /** Gives her a private link, if she has none. */
  makeLink(id: string, options?: CallOptions): Promise<ResellerAccount> {
    return this.http.json('post', '/api/customers/{id}/reseller/link', {
      ...options,
      path: { id },
      repeatable: true,
    });
  }

  /** Ends her link for good. */
  revokeLink(id: string, options?: CallOptions): Promise<ResellerAccount> {
    return this.http.json('delete', '/api/customers/{id}/reseller/link', {
      ...options,
      path: { id },
    });
  }

  /** Records that her margin was paid, or a part of it. */
  pay(id: string, body: Body<'payMargin'>, options?: KeyedOptions): Promise<ResellerAccount> {
    return this.http.json('post', '/api/customers/{id}/reseller/payouts', {
      ...keyed(options),
      path: { id },
      body,
    });
  }

  /** Undoes a payout that was recorded in error. */
  removePayout(id: string, payoutId: string, options?: CallOptions): Promise<ResellerAccount> {
    return this.http.json('delete', '/api/customers/{id}/reseller/payouts/{payoutId}', {
      ...options,
      path: { id, payoutId },
    });
  }
}
