import { EventEmitter } from 'node:events';
import { MINUTE } from '@pallu/rules';
import { toJson, type Json, type Reader, type Tx } from '../db';
import { newId } from '../ids';

export interface JobRow {
  id: string;
  kind: string;
  payload: Json<unknown>;
  dedupeKey: string | null;
  /** While a job runs this is the end of its lease, when another process may take it over. */
  runAt: number;
  /** Of the jobs of one kind that are due, the lowest goes first. */
  priority: number;
  attempts: number;
  lastError: string | null;
  /** Set once the attempts are used up; it is then never run again. */
  failedAt: number | null;
  createdAt: number;
}

declare module '../db/tables' {
  interface Tables {
    jobs: JobRow;
  }
}

/** A kind of job. Its name is stored, so it never changes. */
export interface Job<Payload> {
  kind: string;
  maxAttempts: number;
  /** How many may run at once in a process. One, unless given. */
  lanes?: number;
  /** Only carries the type. */
  payload?: Payload;
}

interface JobOptions {
  runAt?: number;
  dedupeKey?: string;
  priority?: number;
}

/** Lets this process's runner start new work at once instead of at its next look. */
export const newJobs = new EventEmitter().setMaxListeners(0);

/** Writes a job with whatever caused it, so that both happen or neither does. */
export async function enqueue<Payload>(
  tx: Tx,
  job: Job<Payload>,
  payload: Payload,
  { runAt = tx.now, dedupeKey, priority = 0 }: JobOptions = {},
): Promise<void> {
  await tx
    .insertInto('jobs')
    .values({
      id: newId(),
      kind: job.kind,
      payload: toJson(payload),
      dedupeKey: dedupeKey === undefined ? null : `${job.kind}:${dedupeKey}`,
      runAt,
      priority,
      attempts: 0,
      createdAt: tx.now,
    })
    .onConflict((row) => row.column('dedupeKey').doNothing())
    .execute();
  if (runAt <= tx.now) tx.afterCommit(() => newJobs.emit('due'));
}

/** Waiting or running. */
export async function isQueued(
  db: Reader,
  { kind }: Job<unknown>,
  dedupeKey: string,
): Promise<boolean> {
  const job = db.selectFrom('jobs').select('id').where('dedupeKey', '=', `${kind}:${dedupeKey}`);
  return (await job.executeTakeFirst()) !== undefined;
}

export async function dequeue(tx: Tx, { kind }: Job<unknown>, dedupeKey: string): Promise<void> {
  await tx.deleteFrom('jobs').where('dedupeKey', '=', `${kind}:${dedupeKey}`).execute();
}

/** Makes those of a kind due now. */
export async function hasten(tx: Tx, { kind }: Job<unknown>): Promise<void> {
  await tx.updateTable('jobs').set({ runAt: tx.now }).where('kind', '=', kind).execute();
}

/** One that has failed for half an hour, or has hung or been left for as long. A long queue that moves is not stuck. */
export function findStuckJob(
  db: Reader,
  now: number,
  except: Job<unknown>,
): Promise<Pick<JobRow, 'kind' | 'lastError'> | undefined> {
  return db
    .selectFrom('jobs')
    .select(['kind', 'lastError'])
    .where('failedAt', 'is', null)
    .where('kind', '<>', except.kind)
    .where((eb) =>
      eb('attempts', '>=', 8).or(
        eb('runAt', '<', now - 30 * MINUTE).and(
          eb('attempts', '>', 0).or('dedupeKey', 'like', '%:recurring'),
        ),
      ),
    )
    .orderBy('attempts', 'desc')
    .limit(1)
    .executeTakeFirst();
}
