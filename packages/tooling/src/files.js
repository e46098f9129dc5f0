import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

/**
 * Changes when the file, or any file below the folder, is added, removed or altered.
 * @param {string} path
 * @returns {string}
 */
export function contentHash(path) {
  const hash = createHash('sha256');
  if (statSync(path).isFile()) hash.update(readFileSync(path));
  else
    for (const name of readdirSync(path).sort()) hash.update(name + contentHash(join(path, name)));
  return hash.digest('hex').slice(0, 16);
}
