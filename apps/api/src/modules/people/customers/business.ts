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

/**
 * Only on a record that has no GSTIN, since anyone can type another's phone, or on one that has the
 * GSTIN which the seller is correcting.
 */
export async function noteBusiness(
  tx: Tx,
  id: string,
  business: Partial<Business>,
  corrected = '',
): Promise<void> {
  if (!business.gstin) return;
  await tx
    .updateTable('customers')
    .set(businessOf(business))
    .where('id', '=', id)
    .where('gstin', 'in', ['', corrected])
    .execute();
  tx.announce('customer.updated', { customerId: id });
}
