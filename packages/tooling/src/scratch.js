import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

/**
 * A temporary folder for a test.
 * @param {(cleanUp: () => void) => void} whenDone Such as Vitest's `onTestFinished`.
 * @param {Record<string, string>} [files] Their text, by path.
 * @returns {string}
 */
export function scratchFolder(whenDone, files = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'pallu-test-')));
  whenDone(() => rmSync(folder, { recursive: true, force: true }));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}
