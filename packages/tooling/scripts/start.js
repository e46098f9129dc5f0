import { build } from '../src/build.js';
import { script } from '../src/script.js';

const COMMAND = new URL('../../../apps/cli/bin/pallu.js', import.meta.url);

script(async (args) => {
  await build();
  // In this process rather than a child, so that signals reach the shop itself.
  process.argv.splice(2, args.length, 'demo', ...args);
  await import(COMMAND.href);
});
