import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { apiNames } from '../src/compatibility/api-names.js';
import { unannouncedRemovals } from '../src/compatibility/removals.js';
import { exportedNames } from '../src/compatibility/sdk-names.js';
import { ROOT } from '../src/workspace.js';

const RELEASES = join(ROOT, 'apps/api/releases');

const description = JSON.parse(readFileSync(join(ROOT, 'apps/api/openapi.json'), 'utf8'));
const changelog = readFileSync(join(ROOT, 'docs/changelog.md'), 'utf8');
/** @param {string[]} names Such as "./admin AdminClient.orders.refund". */
const inParts = (names) => names.map((name) => name.split(/(?<=\w)\./));
const current = [...apiNames(description), ...inParts(exportedNames(join(ROOT, 'packages/sdk')))];

for (const release of readdirSync(RELEASES)) {
  /** @param {string} name */
  const read = (name) =>
    JSON.parse(gunzipSync(readFileSync(join(RELEASES, release, `${name}.json.gz`))).toString());
  const released = [...apiNames(read('openapi')), ...inParts(read('sdk-names'))];
  const gone = unannouncedRemovals(released, current, changelog);
  if (gone.length === 0) {
    console.log(`The changelog names whatever has been removed since release ${release}.`);
  } else {
    console.error(
      `Release ${release} had these, and docs/changelog.md does not name them:\n  ${gone.join('\n  ')}`,
    );
    process.exitCode = 1;
  }
}
