import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { CACHE } from './workspace.js';

/**
 * Makes processes in this checkout take turns at the work of one name.
 * @template Result
 * @param {string} name
 * @param {() => Promise<Result>} work
 * @returns {Promise<Result>}
 */
export async function withLock(name, work) {
  // Not at the top, since the scripts load this file before the first install.
  const { lock } = await import('proper-lockfile');
  mkdirSync(CACHE, { recursive: true });
  const release = await lock(join(CACHE, name), {
    realpath: false,
    stale: 30_000,
    retries: { retries: 6000, factor: 1, minTimeout: 100 },
  });
  return work().finally(release);
}
