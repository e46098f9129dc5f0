import type { Body, CustomerDetail, Message } from '@pallu/sdk/admin';
import { api, writing } from './client';

export function adjustCredit(
  id: string,
  change: Body<'adjustCredit'>,
  idempotencyKey: string,
): Promise<CustomerDetail> {
  return writing(api.customers.adjustCredit(id, change, { idempotencyKey }), 'orders');
}

export function undoCredit(id: string, entryId: string): Promise<CustomerDetail> {
  return writing(api.customers.undoCredit(id, entryId), 'orders');
}

export async function makeCreditLink(id: string): Promise<string> {
  return (await api.customers.makeCreditLink(id)).url;
}

export function revokeCreditLink(id: string): Promise<Message> {
  return api.customers.revokeCreditLink(id);
}
