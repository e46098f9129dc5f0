import { isSameValue } from '@pallu/rules';
import { toFlag, toJson, type Tx } from '../../../platform/db';
import { mergeEdit, type Edit } from '../../../platform/edits';
import { businessOf } from './business';
import { contactOf, getCustomer, resellerOf } from './records';
import { revokeLink } from './reseller-links';
import { customerChangesSchema, type CustomerChanges } from './schemas';
import type { CustomerRow } from './tables';

export async function revise(
  tx: Tx,
  row: CustomerRow,
  changes: Partial<CustomerRow>,
): Promise<void> {
  // For good, or undoing either would give the link back to everyone who had it.
  if (changes.blocked === 1 || changes.reseller === '') await revokeLink(tx, row.id);
  await tx
    .updateTable('customers')
    .set({ ...changes, revision: row.revision + 1 })
    .where('id', '=', row.id)
    .execute();
  const { mergedInto } = { ...row, ...changes };
  tx.announce('customer.updated', { customerId: row.id, ...(mergedInto && { mergedInto }) });
}

export async function changeCustomer(
  tx: Tx,
  id: string,
  edit: Edit<CustomerChanges>,
): Promise<void> {
  const row = await getCustomer(tx, id, { lock: true });
  const { prepaidOnly, blocked, reseller, ...words } = mergeEdit(customerChangesSchema, edit, {
    ...row,
    ...contactOf(row),
    prepaidOnly: row.prepaidOnly === 1,
    blocked: row.blocked === 1,
    reseller: resellerOf(row),
  });
  const changes: Partial<CustomerRow> = {
    ...words,
    ...(!isSameValue(businessOf({ ...row, ...words }), businessOf(row)) && { isBusinessLearnt: 0 }),
    ...(prepaidOnly !== undefined && { prepaidOnly: toFlag(prepaidOnly) }),
    ...(blocked !== undefined && { blocked: toFlag(blocked) }),
    ...(reseller !== undefined && { reseller: reseller ? toJson(reseller) : '' }),
  };
  if (Object.entries(changes).some(([name, value]) => row[name as keyof CustomerRow] !== value))
    await revise(tx, row, changes);
}
