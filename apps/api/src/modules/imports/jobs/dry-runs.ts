import type { Tx } from '../../../platform/db';

/** When these files were first sent. A dry run keeps no job, so this is all that their import knows of it. */
export async function noteSending(tx: Tx, filesHash: string): Promise<number> {
  const { createdAt } = await tx
    .insertInto('dryRuns')
    .values({ filesHash, createdAt: tx.now })
    .onConflict((row) => row.column('filesHash').doUpdateSet({ filesHash }))
    .returning('createdAt')
    .executeTakeFirstOrThrow();
  return createdAt;
}

/** Once they are imported, the same files may be a new count. */
export async function forgetSending(tx: Tx, filesHash: string): Promise<void> {
  await tx.deleteFrom('dryRuns').where('filesHash', '=', filesHash).execute();
}
