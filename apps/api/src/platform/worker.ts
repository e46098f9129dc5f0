import { MINUTE } from '@pallu/rules';

const HEAP_MEGABYTES = 384;

/**
 * Runs a worker file's default export, which would block the shop or could exhaust it, in a thread
 * that is then ended. Those files are checked JavaScript, since Node 20 runs no TypeScript.
 */
export async function runInWorker<Task extends (input: never) => unknown>(
  file: URL,
  input: Parameters<Task>[0],
  timeLimit = MINUTE,
): Promise<Awaited<ReturnType<Task>>> {
  const { Piscina } = await import('piscina');
  const pool = new Piscina<unknown, Awaited<ReturnType<Task>>>({
    filename: file.href,
    minThreads: 0,
    maxThreads: 1,
    execArgv: [],
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MEGABYTES },
  });
  return pool.run(input, { signal: AbortSignal.timeout(timeLimit) }).finally(() => pool.destroy());
}
