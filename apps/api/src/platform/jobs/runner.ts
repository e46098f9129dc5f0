import { ENGLISH } from '@pallu/messages';
import { inLanguage } from '@pallu/messages/server';
import { DAY, HOUR, MINUTE } from '@pallu/rules';
import type { Logger } from 'pino';
import { DatabaseHeldError, fromJson, type Database, type Tx } from '../db';
import { messageOf } from '../errors';
import { newJobs, type Job, type JobRow } from './queue';

/** A job that is not finished, or that recurs, says when to run it again. */
export type JobOutcome = { runAgainAt: number } | undefined;

export interface JobHandler {
  job: Job<unknown>;
  run(payload: unknown): Promise<JobOutcome>;
  /** For work whose cause writes no job: queues any that there is, at each of the runner's looks. */
  seek?(): Promise<void>;
}

/** A job runs at least once, so `run` must be harmless to repeat. */
export function handle<Payload>(
  job: Job<Payload>,
  run: (payload: Payload) => Promise<JobOutcome> | Promise<void>,
): JobHandler {
  return { job, run: async (payload) => (await run(payload as Payload)) ?? undefined };
}

const POLL_INTERVAL = 1000;
const LEASE = 2 * MINUTE;

/** How long to wait after this many failures. */
export function backoff(attempts: number): number {
  return Math.min(HOUR, 15_000 * 2 ** (attempts - 1));
}

function claim(tx: Tx, kind: string): Promise<JobRow | undefined> {
  const next = tx
    .selectFrom('jobs')
    .select('id')
    .where('kind', '=', kind)
    .where('runAt', '<=', tx.now)
    .where('failedAt', 'is', null)
    .orderBy('priority')
    .orderBy('runAt')
    .orderBy('id')
    .limit(1);
  return tx
    .updateTable('jobs')
    .set((eb) => ({ runAt: tx.now + LEASE, attempts: eb('attempts', '+', 1) }))
    .where('id', '=', next)
    .where('runAt', '<=', tx.now)
    .returningAll()
    .executeTakeFirst();
}

/** Runs each kind of job in a lane of its own, so slow mail never delays a payment. */
export class JobRunner {
  readonly #db: Database;
  readonly #log: Logger;
  readonly #handlers: Map<string, JobHandler>;
  readonly #lanes = new Map<string, Promise<void>>();
  #timer: NodeJS.Timeout | undefined;
  #looking: Promise<unknown> = Promise.resolve();
  #stopped = false;
  #lastLook = Infinity;

  constructor(db: Database, log: Logger, handlers: JobHandler[]) {
    this.#db = db;
    this.#log = log;
    this.#handlers = new Map(handlers.map((handler) => [handler.job.kind, handler]));
  }

  start(): void {
    this.#timer = setInterval(this.#look, POLL_INTERVAL);
    newJobs.on('due', this.#look);
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    clearInterval(this.#timer);
    newJobs.off('due', this.#look);
    await this.#looking;
    await Promise.all(this.#lanes.values());
  }

  /** Resolves once nothing is due or running. */
  async runDue(): Promise<void> {
    do await Promise.all(this.#lanes.values());
    while ((await this.#openLanes()) > 0);
  }

  readonly #look = (): void => {
    this.#looking = this.#openLanes().catch((error: unknown) => {
      this.#log.error({ err: error }, 'Could not look for jobs');
    });
  };

  /** No job recurs as seldom as that, so it was put there by a clock that has since been set back. */
  async #recallStrays(): Promise<void> {
    const [now, last] = [this.#db.clock.now(), this.#lastLook];
    this.#lastLook = now;
    if (now > last - HOUR) return;
    await this.#db.transact((tx) =>
      tx
        .updateTable('jobs')
        .set({ runAt: now })
        .where('dedupeKey', 'like', '%:recurring')
        .where('runAt', '>', now + 2 * DAY)
        .execute(),
    );
  }

  async #openLanes(): Promise<number> {
    await this.#recallStrays();
    for (const [kind, handler] of this.#handlers)
      if (handler.seek && !this.#stopped) await handler.seek().catch(this.#reportOn(kind));
    const due = await this.#db
      .selectFrom('jobs')
      .select(({ fn }) => ['kind', fn.countAll<number>().as('count')])
      .where('runAt', '<=', this.#db.clock.now())
      .where('failedAt', 'is', null)
      .groupBy('kind')
      .execute();
    for (const { kind, count } of due) {
      const handler = this.#handlers.get(kind);
      if (!handler || this.#stopped) continue;
      const names = Array.from({ length: handler.job.lanes ?? 1 }, (_, at) => `${kind}:${at}`);
      for (const name of names.filter((each) => !this.#lanes.has(each)).slice(0, count)) {
        // A request that wakes the runner must not lend the job its language.
        const lane = inLanguage(ENGLISH, () => this.#work(handler))
          .catch(this.#reportOn(kind))
          .finally(() => this.#lanes.delete(name));
        this.#lanes.set(name, lane);
      }
    }
    return this.#lanes.size;
  }

  #reportOn(kind: string): (error: unknown) => void {
    return (error) => {
      if (error instanceof DatabaseHeldError) return;
      this.#log.error({ err: error, kind }, 'Could not take or finish a job');
    };
  }

  async #work(handler: JobHandler): Promise<void> {
    while (!this.#stopped) {
      const job = await this.#db.transact((tx) => claim(tx, handler.job.kind));
      if (!job) return;
      await this.#run(job, handler);
      // SQLite answers without ever yielding; let waiting requests in between jobs.
      await new Promise(setImmediate);
    }
  }

  async #run(job: JobRow, handler: JobHandler): Promise<void> {
    const next = await handler.run(fromJson(job.payload)).then(
      (outcome) => outcome && { runAt: outcome.runAgainAt, attempts: 0, lastError: null },
      (error: unknown) => this.#afterFailure(job, handler, error),
    );
    await this.#db.transact(async (tx) => {
      if (next) await tx.updateTable('jobs').set(next).where('id', '=', job.id).execute();
      else await tx.deleteFrom('jobs').where('id', '=', job.id).execute();
    });
  }

  #afterFailure({ kind, attempts }: JobRow, { job }: JobHandler, error: unknown): Partial<JobRow> {
    const now = this.#db.clock.now();
    const lastError = messageOf(error).replaceAll('\0', '');
    this.#log.warn({ kind, attempts, lastError }, 'A job failed');
    const failedAt = attempts >= job.maxAttempts ? now : null;
    return { runAt: now + backoff(attempts), lastError, failedAt };
  }
}
