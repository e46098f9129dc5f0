import type { Tx } from '../../../platform/db';
import type { CustomerRow } from './tables';

export type Business = Pick<CustomerRow, 'gstin' | 'businessName' | 'billingAddress'>;

export function businessOf({
  gstin = '',
  businessName = '',
  billingAddress = '',
}: Partial<Business>): Business {
  return { gstin, businessName, billingAddress };
}

/** Only on a record that has no GSTIN, since anyone can type another's phone. */
export async function learnBusiness(tx: Tx, id: string, business: Business): Promise<void> {
  await tx
    .updateTable('customers')
    .set({ ...businessOf(business), isBusinessLearnt: 1 })
    .where('id', '=', id)
    .where('gstin', '=', '')
    .execute();
  tx.announce('customer.updated', { customerId: id });
}

/** What the seller typed on the record stays. */
export async function forgetBusiness(tx: Tx, id: string, gstin: string): Promise<void> {
  await tx
    .updateTable('customers')
    .set({ ...businessOf({}), isBusinessLearnt: 0 })
    .where('id', '=', id)
    .where('gstin', '=', gstin)
    .where('isBusinessLearnt', '=', 1)
    .execute();
  tx.announce('customer.updated', { customerId: id });
}
