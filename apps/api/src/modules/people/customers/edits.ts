import { toFlag, type Tx } from '../../../platform/db';
import { conflict } from '../../../platform/errors';
import { businessOf } from './business';
import { getCustomer } from './records';
import type { CustomerChanges } from './schemas';
import type { CustomerRow } from './tables';

async function revise(tx: Tx, row: CustomerRow, changes: Partial<CustomerRow>): Promise<void> {
  await tx
    .updateTable('customers')
    .set({ ...changes, revision: row.revision + 1 })
    .where('id', '=', row.id)
    .execute();
}

export async function changeCustomer(
  tx: Tx,
  id: string,
  { revision, prepaidOnly, blocked, ...words }: CustomerChanges,
): Promise<void> {
  const row = await getCustomer(tx, id, { lock: true });
  const changes = {
    ...words,
    ...(prepaidOnly !== undefined && { prepaidOnly: toFlag(prepaidOnly) }),
    ...(blocked !== undefined && { blocked: toFlag(blocked) }),
  };
  // A repeat after a lost answer is no conflict.
  if (Object.entries(changes).every(([name, value]) => row[name as keyof CustomerRow] === value))
    return;
  if (revision !== undefined && revision !== row.revision)
    throw conflict(
      'customer_changed',
      'Someone has changed this customer since you opened it. Please check it and try again.',
    );
  await revise(tx, row, changes);
}

/** Both are locked. The other stays as a pointer, so that its key leads here and the merge can be undone. */
export async function absorbCustomer(tx: Tx, kept: CustomerRow, other: CustomerRow): Promise<void> {
  await tx
    .updateTable('customers')
    .set({ mergedInto: kept.id })
    .where((eb) => eb('id', '=', other.id).or('mergedInto', '=', other.id))
    .execute();
  await revise(tx, kept, {
    name: kept.name || other.name,
    email: kept.email || other.email,
    note: kept.note.includes(other.note) ? kept.note : `${kept.note}\n${other.note}`.trim(),
    ...businessOf(kept.gstin ? kept : other),
    prepaidOnly: kept.prepaidOnly || other.prepaidOnly,
    blocked: kept.blocked || other.blocked,
    activeAt: Math.max(kept.activeAt, other.activeAt),
  });
}

export async function separateCustomer(tx: Tx, merged: CustomerRow): Promise<void> {
  await revise(tx, merged, { mergedInto: null });
}

/** With the records that were merged into it. No order may still name it. */
export async function deleteCustomer(tx: Tx, id: string): Promise<void> {
  await tx
    .deleteFrom('customers')
    .where((eb) => eb('id', '=', id).or('mergedInto', '=', id))
    .execute();
}
