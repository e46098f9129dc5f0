import { holdsNoPersonalData, insertAll, type Person, type Tx } from '../../../platform/db';

type Kind = 'customer' | 'account';

declare module '../../../platform/db/tables' {
  interface Tables {
    /** Only ids, so that a restore can erase again whoever its backup still has. */
    erasures: { id: string; kind: Kind };
  }
}
holdsNoPersonalData('erasures');

export async function noteErased(
  tx: Tx,
  { customerIds = [], userIds = [] }: Person,
): Promise<void> {
  const rows = [
    ...customerIds.map((id) => ({ id, kind: 'customer' as const })),
    ...userIds.map((id) => ({ id, kind: 'account' as const })),
  ];
  await tx
    .deleteFrom('erasures')
    .where('id', 'in', [...customerIds, ...userIds])
    .execute();
  await insertAll(tx, 'erasures', rows);
}
