import { ensureBrowser } from '../src/browser.js';
import { build } from '../src/build.js';
import { script } from '../src/script.js';
import { ScriptError } from '../src/shell.js';
import { conclude, runJourneys, runVitest, runVitestWithPostgres } from '../src/suites.js';

/** Playwright matches this against a journey's project, title and tags. */
const MAIN_JOURNEYS = '^ *phone .*@main';

/** Between them, these two run every test once. */
const HALVES = {
  quick: async () => [
    await runVitest(['--project=unit', '--project=api-sqlite']),
    await runJourneys([`--grep=${MAIN_JOURNEYS}`]),
  ],
  more: async () => [
    await runVitestWithPostgres([
      '--project=api-sqlite-long',
      '--project=api-postgres',
      '--project=command',
    ]),
    await runJourneys([`--grep-invert=${MAIN_JOURNEYS}`]),
  ],
};

script(async ([half, ...rest]) => {
  if ((half !== 'quick' && half !== 'more') || rest.length > 0)
    throw new ScriptError('To run a part, use test:unit, test:api or test:journeys.');
  await build();
  await ensureBrowser();
  conclude(await HALVES[half]());
});
