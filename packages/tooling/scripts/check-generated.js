import { join } from 'node:path';
import { contentHash } from '../src/files.js';
import { script } from '../src/script.js';
import { run, ScriptError } from '../src/shell.js';
import { ROOT } from '../src/workspace.js';

const GENERATED = [
  'apps/api/openapi.json',
  'packages/sdk/src',
  'packages/messages/src',
  'packages/rules/src',
];

script(async () => {
  const hashes = () => GENERATED.map((path) => contentHash(join(ROOT, path)));
  const before = hashes();
  await run('npm', ['run', '--silent', 'generate']);
  const after = hashes();

  const stale = GENERATED.filter((_path, index) => before[index] !== after[index]);
  if (stale.length > 0) {
    throw new ScriptError(
      `The routes' schemas or the catalogues had changed: commit what was just generated in ${stale.join(' and ')}.`,
    );
  }
});
