import { AsyncResource } from 'node:async_hooks';
import { setImmediate as yieldToRequests } from 'node:timers/promises';
import { CompiledQuery, type Kysely, type Transaction } from 'kysely';
import { camelCaseRows } from './names';
import { refuseInsideTransaction } from './outer-handle-guard';
import type { Tables } from './tables';

type Work<Result> = (transaction: Transaction<Tables>) => Promise<Result>;

interface Member {
  work: Work<unknown>;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

/** A group takes in no more after this many milliseconds, since everything else waits for it. */
const LONGEST = 15;

const SAVE = CompiledQuery.raw('savepoint member');
const UNDO = CompiledQuery.raw('rollback to member');
const RELEASE = CompiledQuery.raw('release member');

/** Gives what to tell the member after the commit. It throws only if the whole transaction is lost. */
async function runApart(transaction: Transaction<Tables>, member: Member): Promise<() => void> {
  await transaction.executeQuery(SAVE);
  // A handle of its own, since `transact` adds to it.
  const tell = await member.work(transaction.withoutPlugins().withPlugin(camelCaseRows)).then(
    (result) => () => member.resolve(result),
    async (error: unknown) => {
      await transaction.executeQuery(UNDO).catch(() => {
        throw error;
      });
      return () => member.reject(error);
    },
  );
  await transaction.executeQuery(RELEASE);
  return tell;
}

/**
 * Runs the SQLite transactions that wait together one after another, under one commit and so one
 * sync. The group keeps the only connection, so nothing else reads its rows before that commit, and
 * no member hears its outcome before it, not even a refusal.
 */
export class CommitGroups {
  readonly #db: Kysely<Tables>;
  readonly #waiting: Member[] = [];
  #running: Promise<void> | undefined;

  constructor(db: Kysely<Tables>) {
    this.#db = db;
  }

  join<Result>(work: Work<Result>): Promise<Result> {
    refuseInsideTransaction();
    // It keeps its caller's language, whoever began the group.
    const caller = new AsyncResource('transaction');
    return new Promise((resolve, reject) => {
      this.#waiting.push({ work: (tx) => caller.runInAsyncScope(work, null, tx), resolve, reject });
      this.#running ??= this.#runAll();
    });
  }

  async finish(): Promise<void> {
    await this.#running;
  }

  async #runAll(): Promise<void> {
    while (this.#waiting.length > 0) {
      // Requests that arrived together have all joined by the event loop's next turn.
      await yieldToRequests();
      await this.#runGroup();
    }
    this.#running = undefined;
  }

  async #runGroup(): Promise<void> {
    const members = this.#waiting.splice(0, 1);
    const answers: (() => void)[] = [];
    try {
      await this.#db.transaction().execute(async (transaction) => {
        const until = performance.now() + LONGEST;
        const isAlone = this.#waiting.length === 0;
        for (const member of members) {
          if (isAlone) {
            const result = await member.work(transaction);
            answers.push(() => member.resolve(result));
            return;
          }
          answers.push(await runApart(transaction, member));
          if (performance.now() < until) members.push(...this.#waiting.splice(0, 1));
        }
      });
    } catch (error) {
      for (const member of members) member.reject(error);
      return;
    }
    for (const answer of answers) answer();
  }
}
