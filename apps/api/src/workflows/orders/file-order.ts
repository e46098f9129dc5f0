import { isSameValue } from '@pallu/rules';
import { firstProven, isUnproven, type OrderChange, type OrderRecord } from '../../modules/orders';
import {
  businessOf,
  customerFor,
  forgetBusiness,
  learnBusiness,
} from '../../modules/people/customers';

/** Puts an order under the customer whose phone, or else email, it now has. */
export async function fileUnderCustomer(change: OrderChange): Promise<void> {
  change.buyer.fileUnder((await customerFor(change.tx, change.order))?.id ?? null);
}

/** The customer whose business this order is known to name. */
function ownerOfGstin(order: OrderRecord | undefined): string | null {
  return order?.gstin && !isUnproven(order) ? order.customerId : null;
}

/** Her record has an order's GSTIN only while an order that bears it is known to be hers. */
export async function fileBusiness({ tx, order, before }: OrderChange): Promise<void> {
  const [was, is] = [ownerOfGstin(before), ownerOfGstin(order)];
  if (was === is && isSameValue(businessOf(before ?? {}), businessOf(order))) return;
  if (before && was) {
    const bearers = await tx
      .selectFrom('orders')
      .select('id')
      .where('customerId', '=', was)
      .where('gstin', '=', before.gstin)
      .where('mergedInto', 'is', null)
      .orderBy('number', 'desc')
      .execute();
    // A correction holds, though her earlier orders have the same slip.
    const left = was === is ? order : await firstProven(tx, bearers);
    await forgetBusiness(tx, was, before.gstin);
    if (left) await learnBusiness(tx, was, left);
  }
  if (is) await learnBusiness(tx, is, order);
}
