import { api } from './client';

/** A lot by its slug, or a product, in one variant or in any. */
export type Wanted = { lot: string } | { productId: string; variantId?: string };

/** Gives the shop's answer. `reach` is a phone or an email. */
export async function waitFor(wanted: Wanted, reach: string): Promise<string> {
  const to = reach.includes('@') ? { email: reach } : { phone: reach };
  const { message } = await ('lot' in wanted
    ? api().waiters.forLot(wanted.lot, to)
    : api().waiters.forProduct(wanted.productId, { ...to, variantId: wanted.variantId }));
  return message;
}
