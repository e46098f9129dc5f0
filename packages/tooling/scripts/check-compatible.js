import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { apiBreaks } from '../src/compatibility/api-breaks.js';
import { exportedNames } from '../src/compatibility/sdk-names.js';
import { ROOT } from '../src/workspace.js';

const RELEASES = join(ROOT, 'apps/api/releases');

const description = JSON.parse(readFileSync(join(ROOT, 'apps/api/openapi.json'), 'utf8'));
const names = new Set(exportedNames(join(ROOT, 'packages/sdk')));

for (const release of readdirSync(RELEASES)) {
  /** @param {string} name */
  const read = (name) =>
    JSON.parse(gunzipSync(readFileSync(join(RELEASES, release, `${name}.json.gz`))).toString());
  /** @type {string[]} */
  const releasedNames = read('sdk-names');
  const breaks = [
    ...apiBreaks(read('openapi'), description),
    ...releasedNames.filter((name) => !names.has(name)).map((name) => `The SDK has lost ${name}`),
  ];
  if (breaks.length === 0) {
    console.log(`Nothing of release ${release} was removed, narrowed or newly required.`);
  } else {
    console.error(`Programs written for release ${release} would break:\n  ${breaks.join('\n  ')}`);
    process.exitCode = 1;
  }
}
