import { msg } from '@pallu/messages';
import { toFlag, type Tx } from '../../../platform/db';
import { conflict } from '../../../platform/errors';
import { getCustomer } from './records';
import type { CustomerChanges } from './schemas';
import type { CustomerRow } from './tables';

export async function revise(
  tx: Tx,
  row: CustomerRow,
  changes: Partial<CustomerRow>,
): Promise<void> {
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
      msg('Someone has changed this customer since you opened it. Please check it and try again.'),
    );
  await revise(tx, row, changes);
}
