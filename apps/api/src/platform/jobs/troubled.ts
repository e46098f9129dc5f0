import { fromJson, type Reader, type Tx } from '../db';
import { newJobs, type Job, type JobRow } from './queue';

/** Jobs of one kind whose last attempt failed, newest first. */
export async function listTroubledJobs<Payload>(
  db: Reader,
  job: Job<Payload>,
  limit: number,
): Promise<(Omit<JobRow, 'payload'> & { payload: Payload })[]> {
  const rows = await db
    .selectFrom('jobs')
    .selectAll()
    .where('kind', '=', job.kind)
    .where('lastError', 'is not', null)
    .orderBy('id', 'desc')
    .limit(limit)
    .execute();
  return rows.map((row) => ({ ...row, payload: fromJson(row.payload) as Payload }));
}

/** False if there is no such job. */
export async function retryJob(tx: Tx, { kind }: Job<unknown>, id: string): Promise<boolean> {
  const { numUpdatedRows } = await tx
    .updateTable('jobs')
    .set({ runAt: tx.now, attempts: 0, lastError: null, failedAt: null })
    .where('id', '=', id)
    .where('kind', '=', kind)
    .where('lastError', 'is not', null)
    .executeTakeFirst();
  tx.afterCommit(() => newJobs.emit('due'));
  return numUpdatedRows > 0;
}

export async function dropJob(tx: Tx, { kind }: Job<unknown>, id: string): Promise<boolean> {
  const { numDeletedRows } = await tx
    .deleteFrom('jobs')
    .where('id', '=', id)
    .where('kind', '=', kind)
    .executeTakeFirst();
  return numDeletedRows > 0;
}
