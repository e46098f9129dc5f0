import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, relative } from 'node:path';

/**
 * @param {string} path A file or a folder, which need not exist.
 * @param {RegExp} [skip] Names to leave out, with all below them.
 * @returns {string[]} In a stable order.
 */
export function filesUnder(path, skip) {
  if (!existsSync(path)) return [];
  if (!statSync(path).isDirectory()) return [path];
  const names = readdirSync(path).filter((name) => !skip?.test(name));
  return names.sort().flatMap((name) => filesUnder(join(path, name), skip));
}

/**
 * Changes when any file below `folder` is added, removed or altered.
 * @param {string} folder
 * @returns {string}
 */
export function contentHash(folder) {
  const hash = createHash('sha256');
  for (const file of filesUnder(folder)) {
    hash.update(relative(folder, file)).update(readFileSync(file));
  }
  return hash.digest('hex').slice(0, 16);
}
