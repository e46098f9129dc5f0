import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

/** For the scripts' own records. Safe to delete. */
export const CACHE = join(ROOT, 'node_modules', '.cache', 'pallu');

/** How many tests run at once. */
export const WORKERS = Math.min(availableParallelism(), 4);
