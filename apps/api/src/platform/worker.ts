import { MINUTE } from '@pallu/rules';
import type { Piscina } from 'piscina';

const HEAP_MEGABYTES = 384;

type Work = (input: never) => unknown;
type Outcome<Task extends Work> = Awaited<ReturnType<Task>>;

/**
 * Runs a worker file's default export, which would block the shop or could exhaust it, in a thread
 * that exists only while it is in use. Those files are checked JavaScript, since Node 20 runs no TypeScript.
 */
export class WorkerThread<Task extends Work> {
  readonly #file: URL;
  readonly #idleLimit: number;
  #pool: Promise<Piscina<unknown, Outcome<Task>>> | undefined;

  constructor(file: URL, idleLimit = 10_000) {
    this.#file = file;
    this.#idleLimit = idleLimit;
  }

  async run(input: Parameters<Task>[0], timeLimit = MINUTE): Promise<Outcome<Task>> {
    this.#pool ??= import('piscina').then(
      ({ Piscina }) =>
        new Piscina({
          filename: this.#file.href,
          minThreads: 0,
          maxThreads: 1,
          idleTimeout: this.#idleLimit,
          execArgv: [],
          resourceLimits: { maxOldGenerationSizeMb: HEAP_MEGABYTES, maxYoungGenerationSizeMb: 8 },
        }),
    );
    return (await this.#pool).run(input, { signal: AbortSignal.timeout(timeLimit) });
  }

  async end(): Promise<void> {
    await (await this.#pool)?.destroy();
  }
}

/** In a thread of its own, which is then ended. */
export function runInWorker<Task extends Work>(
  file: URL,
  input: Parameters<Task>[0],
  timeLimit?: number,
): Promise<Outcome<Task>> {
  const thread = new WorkerThread<Task>(file);
  return thread.run(input, timeLimit).finally(() => thread.end());
}
