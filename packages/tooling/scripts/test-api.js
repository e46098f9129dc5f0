import { script } from '../src/script.js';
import { runVitest } from '../src/suites.js';
import { withoutPostgres } from '../src/tally.js';

script(async (args) => {
  const { tally, onPostgres } = await runVitest(['--project=api-*', ...args]);
  const skip = onPostgres ? undefined : withoutPostgres(process.env);
  if (skip) console.log(skip.message);
  if (tally.failed > 0 || skip?.failed) process.exitCode = 1;
});
