import { ensureBrowser } from '../src/browser.js';
import { build } from '../src/build.js';
import { script } from '../src/script.js';
import { runJourneys } from '../src/suites.js';

const BUILD = '--build=';

// `--build=storefront,cli` rebuilds only those, and `--build=none` nothing. The rest is Playwright's.
script(async (args) => {
  const only = args.find((arg) => arg.startsWith(BUILD))?.slice(BUILD.length);
  if (only !== 'none') await build(only?.split(','));
  await ensureBrowser();

  const { failed } = await runJourneys(args.filter((arg) => !arg.startsWith(BUILD)));
  if (failed > 0) process.exitCode = 1;
});
