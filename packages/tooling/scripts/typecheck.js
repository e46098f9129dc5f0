import { script } from '../src/script.js';
import { run } from '../src/shell.js';

script((args) => run('turbo', ['run', 'typecheck', '--continue', '--concurrency=100%', ...args]));
