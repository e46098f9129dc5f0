import { setFlagsFromString } from 'node:v8';
import { ConfigError, ShopError } from '@pallu/api';
import { VERSION } from '@pallu/rules';
import { HELP, readCommand } from './arguments';
import { CommandError } from './command-error';
import { beginLifetime } from './lifetime';

// V8 otherwise lets the heap grow to four times what is in use, which a small server cannot spare.
setFlagsFromString('--heap-growing-percent=40');

// Loaded on demand, so that a real shop never loads the demo or the sandbox.
const COMMANDS = {
  serve: () => import('./commands/serve'),
  demo: () => import('./commands/demo'),
  setup: () => import('./commands/setup'),
  upgrade: () => import('./commands/upgrade'),
  maintain: () => import('./commands/maintain'),
};

async function main(): Promise<void> {
  const lifetime = beginLifetime();
  try {
    const command = readCommand(process.argv.slice(2));
    if (command.name === 'help') console.log(HELP);
    else if (command.name === 'version') console.log(VERSION);
    else if (command.name === 'setup') await (await COMMANDS.setup()).run(command);
    else if (command.name === 'upgrade') await (await COMMANDS.upgrade()).run(command);
    else if (command.name === 'maintain') await (await COMMANDS.maintain()).run(command);
    else await (await COMMANDS[command.name]()).run(command.parts, lifetime);
  } catch (error) {
    // Stopping halfway through a start makes the rest of it fail, which is no news.
    if (lifetime.stopping()) return;
    const expected =
      error instanceof CommandError || error instanceof ConfigError || error instanceof ShopError;
    console.error(expected ? error.message : error);
    await lifetime.stop(1);
  }
}

void main();
