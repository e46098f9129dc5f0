import { withLock } from './lock.js';
import { run } from './shell.js';

/**
 * Turbo skips the packages that have not changed, and brings back output that is missing.
 * @param {string[]} [only] Such as "storefront"; everything by default.
 * @returns {Promise<void>}
 */
export function build(only = []) {
  const filters = only.map((name) => `--filter=@pallu/${name}`);
  return withLock('build', () => run('turbo', ['run', 'build', ...filters]));
}
