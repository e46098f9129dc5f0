import { DAY } from '@pallu/rules';
import { compiledOnce, holdsNoPersonalData, type Tx } from '../../../platform/db';
import { newId } from '../../../platform/ids';
import type { Sealer } from '../../../platform/sealer';
import { CONNECTIONS, type ConnectionName, type Values } from './services';

/** Longer than a bank takes to confirm a payment, or the gateway to finish a refund. */
const RETIRED_FOR = 30 * DAY;

/** Each change is a new row, so its id is the version that a form names. */
export interface ConnectionRow {
  id: string;
  name: ConnectionName;
  /** What the owner typed. Null once she has removed it. */
  sealed: string | null;
  retiredAt: number | null;
}

declare module '../../../platform/db/tables' {
  interface Tables {
    connections: ConnectionRow;
  }
}
holdsNoPersonalData('connections');

/** Newest first. */
export const listConnections = compiledOnce((db) =>
  db.selectFrom('connections').selectAll().orderBy('id', 'desc'),
);

/** False if `version` is not the current one. Without values, it is removed. */
export async function replaceConnection(
  tx: Tx,
  sealer: Sealer,
  { name, version, values }: { name: ConnectionName; version: string; values?: Values },
): Promise<boolean> {
  await tx.lock('connections');
  const current = (await listConnections(tx)).find(
    (row) => row.name === name && row.retiredAt === null,
  );
  if ((current?.id ?? '') !== version) return false;
  if (current?.sealed && CONNECTIONS[name].finishesItsWork)
    await tx
      .updateTable('connections')
      .set({ retiredAt: tx.now })
      .where('id', '=', version)
      .execute();
  else await tx.deleteFrom('connections').where('id', '=', version).execute();
  const sealed = values ? sealer.seal(name, values) : null;
  await tx.insertInto('connections').values({ id: newId(), name, sealed }).execute();
  return true;
}

export async function sweepConnections(tx: Tx): Promise<void> {
  await tx
    .deleteFrom('connections')
    .where('retiredAt', '<', tx.now - RETIRED_FOR)
    .execute();
}
