import os from 'node:os';
import { ensureBrowser } from '../src/browser.js';
import { build } from '../src/build.js';
import { script } from '../src/script.js';
import { ScriptError } from '../src/shell.js';
import { runJourneys, runVitest } from '../src/suites.js';
import { closingLine, withoutPostgres } from '../src/tally.js';

script(async (args) => {
  if (args.length > 0) {
    throw new ScriptError(
      '`npm test` runs everything: use test:unit, test:api or test:journeys for a part.',
    );
  }
  await build();
  await ensureBrowser();

  const workers = Math.min(os.availableParallelism(), 4);
  const { tally, onPostgres } = await runVitest([`--maxWorkers=${workers}`]);
  const tallies = [tally, await runJourneys([`--workers=${workers}`])];

  console.log();
  if (!onPostgres) {
    const { message, failed } = withoutPostgres(process.env);
    console.log(message);
    if (failed) tallies.push({ passed: 0, failed: 1, skipped: 0 });
  }
  if (!process.env.REAL_FILES_DIR) {
    console.log("The tests on real shops' files were skipped: REAL_FILES_DIR is not set.");
  }
  console.log(closingLine(tallies));
  if (tallies.some(({ failed }) => failed > 0)) process.exitCode = 1;
});
