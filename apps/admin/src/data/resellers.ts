import type { Body, ResellerAccount } from '@pallu/sdk/admin';
import type { UseQueryOptions } from '@tanstack/react-query';
import { api, writing } from './client';

export function resellerAccountQuery(id: string): UseQueryOptions<ResellerAccount> {
  return { queryKey: ['orders', 'reseller', id], queryFn: () => api.resellerAccounts.get(id) };
}

export function makeResellerLink(id: string): Promise<ResellerAccount> {
  return writing(api.resellerAccounts.makeLink(id), 'orders');
}

export function revokeResellerLink(id: string): Promise<ResellerAccount> {
  return writing(api.resellerAccounts.revokeLink(id), 'orders');
}

export function payMargin(
  id: string,
  payout: Body<'payMargin'>,
  idempotencyKey: string,
): Promise<ResellerAccount> {
  return writing(api.resellerAccounts.pay(id, payout, { idempotencyKey }), 'orders');
}

export function removePayout(id: string, payoutId: string): Promise<ResellerAccount> {
  return writing(api.resellerAccounts.removePayout(id, payoutId), 'orders');
}
