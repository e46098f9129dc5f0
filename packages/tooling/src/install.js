import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { run } from './shell.js';
import { ROOT } from './workspace.js';

/**
 * @param {string} lockfile
 * @returns {Record<string, { version?: string, optional?: boolean }>} By folder.
 */
function packagesIn(lockfile) {
  return JSON.parse(readFileSync(lockfile, 'utf8')).packages;
}

/**
 * Compares the lockfile with npm's record of what it installed, which it writes last.
 * @param {string} root
 * @returns {'missing' | 'stale' | 'current'}
 */
export function installState(root) {
  const record = join(root, 'node_modules', '.package-lock.json');
  if (!existsSync(record)) return 'missing';
  const installed = packagesIn(record);
  const stale = Object.entries(packagesIn(join(root, 'package-lock.json'))).some(
    ([folder, wanted]) => {
      if (!folder.includes('node_modules/')) return false;
      // Optional packages are mostly other platforms' binaries.
      return installed[folder] ? installed[folder].version !== wanted.version : !wanted.optional;
    },
  );
  return stale ? 'stale' : 'current';
}

/** @returns {Promise<void>} */
export async function ensureInstalled() {
  const state = installState(ROOT);
  if (state === 'current') return;
  console.log(
    state === 'missing'
      ? 'Installing packages. The first time, this can take a few minutes.'
      : 'The lockfile has changed. Updating packages.',
  );
  // `ci` would start again from nothing, and may have to compile SQLite.
  const command = state === 'missing' ? ['ci'] : ['install', '--no-save'];
  await run('npm', [...command, '--include=dev', '--no-audit', '--loglevel=warn']);
}
