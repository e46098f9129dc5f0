import { msg } from '@pallu/messages';
import { refilePastOrders } from '../../modules/imports/history';
import { refileOrders } from '../../modules/orders';
import {
  absorbCustomer,
  customerKeyOf,
  getCustomer,
  mergedInto,
  separateCustomer,
  squareCredit,
} from '../../modules/people/customers';
import type { Tx } from '../../platform/db';
import { invalid } from '../../platform/errors';

/** No account is touched: what a shopper may see still depends on what was proven. */
export async function mergeCustomers(tx: Tx, keptId: string, otherId: string): Promise<void> {
  if (keptId === otherId) throw invalid('customerId', msg('Please choose another customer.'));
  await tx.lock('merging-customers');
  const kept = await getCustomer(tx, keptId, { lock: true });
  const other = await getCustomer(tx, otherId, { lock: true });
  if (kept.id === other.id) return;
  await absorbCustomer(tx, kept, other);
  await refileOrders(tx, other.id, kept.id);
  await refilePastOrders(tx, other.id);
}

/** Gives a merged record back the orders that have its phone, or else its email. */
export async function undoMerge(tx: Tx, keptId: string, mergedId: string): Promise<void> {
  await tx.lock('merging-customers');
  const kept = await getCustomer(tx, keptId, { lock: true });
  const merged = (await mergedInto(tx, kept.id)).find(({ id }) => id === mergedId);
  if (!merged) return;
  const leaving = await separateCustomer(tx, kept, merged);
  await refileOrders(tx, kept.id, merged.id, (order) =>
    leaving.some(({ key }) => key === customerKeyOf(order)),
  );
  await refilePastOrders(tx, kept.id);
  await squareCredit(tx, kept.id, merged.id);
}
