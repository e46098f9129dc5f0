import { build } from '../src/build.js';
import { script } from '../src/script.js';

const COMMAND = new URL('../../../apps/cli/bin/pallu.js', import.meta.url);

script(async (args) => {
  await build();
  // In this process rather than a child, so that signals reach the shop itself.
  if (args[0] !== 'serve') process.argv.splice(2, 0, 'demo');
  await import(COMMAND.href);
});
