import { isSameValue } from '@pallu/rules';
import { isUnproven, type OrderChange } from '../../modules/orders';
import { businessOf, customerFor, noteBusiness } from '../../modules/people/customers';

/** Puts an order under the customer whose phone, or else email, it now has. */
export async function fileUnderCustomer(change: OrderChange): Promise<void> {
  change.buyer.fileUnder((await customerFor(change.tx, change.order))?.id ?? null);
}

/** Her record learns an order's GSTIN only once the order is known to be hers. */
export async function fileBusiness({ tx, order, before }: OrderChange): Promise<void> {
  if (!order.gstin || !order.customerId || isUnproven(order)) return;
  const known = before?.customerId === order.customerId && !isUnproven(before) ? before : undefined;
  if (!known || !isSameValue(businessOf(known), businessOf(order)))
    await noteBusiness(tx, order.customerId, order, known?.gstin);
}
