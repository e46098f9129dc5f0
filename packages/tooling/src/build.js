import { createHash } from 'node:crypto';
import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesUnder } from './files.js';
import { withLock } from './lock.js';
import { run } from './shell.js';
import { CACHE, ROOT } from './workspace.js';

const SOURCES = [
  'apps',
  'packages',
  'package.json',
  'package-lock.json',
  'tsconfig.json',
  'turbo.json',
];
const NOT_SOURCES = /^(\.|node_modules$|dist$|e2e$)|\.(test|stories)\.tsx?$/;
const OUTPUTS = [
  'apps/cli/dist/main.js',
  'apps/storefront/dist/index.html',
  'apps/admin/dist/index.html',
];
const STAMP = join(CACHE, 'built');

/**
 * Made from sizes and times alone, which is far quicker than asking Turbo.
 * @param {string} root
 * @returns {string}
 */
export function sourceFingerprint(root) {
  const hash = createHash('sha256');
  for (const file of SOURCES.flatMap((path) => filesUnder(join(root, path), NOT_SOURCES))) {
    const { size, mtimeMs } = statSync(file);
    hash.update(`${file} ${size} ${mtimeMs}\n`);
  }
  return hash.digest('hex');
}

/**
 * Turbo skips the packages that have not changed.
 * @param {string[]} [only] Such as "storefront"; everything by default.
 * @returns {Promise<void>}
 */
export function build(only = []) {
  return withLock('build', async () => {
    const fingerprint = sourceFingerprint(ROOT);
    writeFileSync(STAMP, '');
    await run('turbo', ['run', 'build', ...only.map((name) => `--filter=@pallu/${name}`)]);
    if (only.length === 0) writeFileSync(STAMP, fingerprint);
  });
}

/** @returns {Promise<void>} */
export async function ensureBuilt() {
  const present = [STAMP, ...OUTPUTS.map((path) => join(ROOT, path))].every(existsSync);
  if (present && readFileSync(STAMP, 'utf8') === sourceFingerprint(ROOT)) return;
  console.log('Building the shop.');
  await build();
}
