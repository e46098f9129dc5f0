import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';

const TIME_LIMIT = 60_000;
const HEAP_MEGABYTES = 384;

export interface WorkerTask {
  /** One of the root package's dependencies, so that it is still a file once the API is bundled. */
  library: string;
  /** The source of `async (library, input) => result`. Text, because bundlers rewrite functions. */
  run: string;
  /** In milliseconds; a minute by default. */
  timeLimit?: number;
}

/** Runs a library that would block the shop, or could exhaust it, in a thread that is then ended. */
export async function runInWorker<Result>(
  { library, run, timeLimit = TIME_LIMIT }: WorkerTask,
  input: Uint8Array,
): Promise<Result> {
  const worker = new Worker(
    `const { parentPort, workerData: { path, input } } = require('node:worker_threads');
    (${run})(require(path), input).then((result) => {
      const views = Object.values(result).filter(ArrayBuffer.isView);
      parentPort.postMessage(result, views.map(({ buffer }) => buffer));
    });`,
    {
      eval: true,
      execArgv: [],
      workerData: { path: createRequire(import.meta.url).resolve(library), input },
      resourceLimits: { maxOldGenerationSizeMb: HEAP_MEGABYTES },
      stdout: true,
      stderr: true,
    },
  );
  const timer = setTimeout(() => void worker.terminate(), timeLimit);
  try {
    return await new Promise<Result>((resolve, reject) => {
      worker.once('message', resolve).on('error', reject);
      worker.once('exit', () => reject(new Error(`${library} gave no answer in time.`)));
    });
  } finally {
    clearTimeout(timer);
    await worker.terminate();
  }
}
