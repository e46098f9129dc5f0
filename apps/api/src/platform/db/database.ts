import { setTimeout as sleep } from 'node:timers/promises';
import { CompiledQuery, Kysely, sql, type Dialect, type Transaction } from 'kysely';
import type pg from 'pg';
import type { Clock } from '../clock';
import { writeChanges, type Announcement, type Change } from './changes';
import { CommitGroups } from './commit-groups';
import { DatabaseHeldError, isDeadlock, isStalePlan } from './failures';
import { camelCaseRows } from './names';
import { guardTransaction } from './outer-handle-guard';
import { holdPostgres, openPool, postgresDialect } from './postgres';
import { sqliteDialects } from './sqlite';
import type { Tables } from './tables';

/** What a read needs: the database or a transaction. */
export type Reader = Kysely<Tables>;

/** What a write needs. */
export interface Tx extends Transaction<Tables> {
  /** One time for everything that this transaction writes. */
  readonly now: number;
  /** On PostgreSQL each statement is a round trip, and several writes can share one. */
  readonly joinsWrites: boolean;
  /** Waits for other transactions that hold this name: for rules that no single row guards. */
  lock(name: string): Promise<void>;
  /** Tells every process that keeps a copy of these subjects to read them again. */
  markChanged(topic: string, subjects: Iterable<string>): void;
  /** Adds to the event feed. All of a transaction's events are written together, as it commits. */
  announce(type: Announcement['type'], data: Announcement['data']): void;
  readonly announced: Announcement[];
  /** Runs once the rest of the transaction's work is done. */
  beforeCommit(step: () => Promise<void>): void;
  afterCommit(effect: () => void): void;
}

export type DialectName = 'sqlite' | 'postgres';

export interface TransactOptions {
  /** How long to wait for a process that holds the whole database, in milliseconds. */
  patience?: number;
  /** Keeps every other write out, and runs first. It may read through another connection. */
  whileAlone?: () => Promise<void>;
}

const MAX_ATTEMPTS = 5;
/** Longer than another process's ordinary write, and short enough for a shopper to wait. */
const PATIENCE = 2000;

const WRITE_MARKS = {
  // This connection's writes, and every other's.
  sqlite: CompiledQuery.raw(
    "select total_changes() || ' ' || data_version as mark from pragma_data_version",
  ),
  postgres: CompiledQuery.raw('select pg_current_snapshot()::text as mark'),
};

export class Database extends Kysely<Tables> {
  readonly clock: Clock;
  readonly dialect: DialectName;
  /** Present on PostgreSQL only. */
  readonly pool: pg.Pool | undefined;
  /** For a read that no index answers: SQLite would stop the process until it was done. */
  readonly background: Reader;
  readonly #groups = new CommitGroups(this);

  constructor([dialect, background]: [Dialect, Dialect?], clock: Clock, pool?: pg.Pool) {
    const plugins = [camelCaseRows];
    super({ dialect, plugins });
    this.background = background ? new Kysely({ dialect: background, plugins }) : this;
    this.clock = clock;
    this.pool = pool;
    this.dialect = pool ? 'postgres' : 'sqlite';
  }

  /** A text that is no longer the same once any process has written anything. */
  async writeMark(): Promise<string> {
    const [row] = (await this.executeQuery<{ mark: string }>(WRITE_MARKS[this.dialect])).rows;
    return String(row?.mark);
  }

  override async destroy(): Promise<void> {
    await this.#groups.finish();
    if (this.background !== this) await this.background.destroy();
    await super.destroy();
  }

  /**
   * All or nothing; every write goes through here. `work` may run again after a deadlock, so it
   * must not reach outside.
   */
  async transact<Result>(
    work: (tx: Tx) => Promise<Result>,
    { patience = PATIENCE, whileAlone }: TransactOptions = {},
  ): Promise<Result> {
    const deadline = performance.now() + patience;
    for (let attempt = 1; ; attempt++) {
      try {
        return await this.#attempt(work, whileAlone);
      } catch (error) {
        const mayRetry =
          error instanceof DatabaseHeldError
            ? performance.now() < deadline
            : (isDeadlock(error) || isStalePlan(error)) && attempt < MAX_ATTEMPTS;
        if (!mayRetry) throw error;
        await sleep(Math.random() * 20 * Math.min(attempt, MAX_ATTEMPTS));
      }
    }
  }

  async #attempt<Result>(
    work: (tx: Tx) => Promise<Result>,
    whileAlone: TransactOptions['whileAlone'],
  ): Promise<Result> {
    const effects: (() => void)[] = [];
    const lastSteps: (() => Promise<void>)[] = [];
    const announced: Announcement[] = [];
    const changed = new Map<string, Omit<Change, 'revision'>>();
    const run = async (transaction: Transaction<Tables>): Promise<Result> => {
      if (whileAlone) {
        if (this.pool) await holdPostgres(transaction);
        await whileAlone();
      }
      const tx: Tx = Object.assign(transaction, {
        now: this.clock.now(),
        joinsWrites: this.pool !== undefined,
        lock: async (name: string) => {
          if (!this.pool) return;
          await sql`select pg_advisory_xact_lock(hashtextextended(${name}, 0))`.execute(tx);
        },
        markChanged: (topic: string, subjects: Iterable<string>) => {
          for (const subject of subjects) changed.set(`${topic}:${subject}`, { topic, subject });
        },
        announced,
        announce: (type: Announcement['type'], data: Announcement['data']) =>
          announced.push({ type, data }),
        beforeCommit: (step: () => Promise<void>) => lastSteps.push(step),
        afterCommit: (effect: () => void) => effects.push(effect),
      });
      const result = await guardTransaction(async () => {
        const done = await work(tx);
        for (const step of lastSteps) await step();
        return done;
      });
      await writeChanges(tx, [...changed.values()]);
      return result;
    };
    const isGrouped = !this.pool && !whileAlone;
    const outcome = await (isGrouped ? this.#groups.join(run) : this.transaction().execute(run));
    for (const effect of effects) effect();
    return outcome;
  }
}

export function openSqlite(file: string, clock: Clock): Database {
  return new Database(sqliteDialects(file), clock);
}

export function openPostgres(url: string, clock: Clock, onError: (error: Error) => void): Database {
  const pool = openPool(url, onError);
  return new Database([postgresDialect(pool)], clock, pool);
}
