import type { OrderChange } from '../../modules/orders';
import { customerFor, noteBusiness } from '../../modules/people/customers';

/** Puts an order under the customer whose phone, or else email, it now has. */
export async function fileUnderCustomer(change: OrderChange): Promise<void> {
  const customer = await customerFor(change.tx, change.order);
  if (customer) await noteBusiness(change.tx, customer.id, change.order);
  change.buyer.fileUnder(customer?.id ?? null);
}
