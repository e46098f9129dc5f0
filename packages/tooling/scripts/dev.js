import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { script } from '../src/script.js';
import { start } from '../src/shell.js';
import { ROOT } from '../src/workspace.js';

const WATCH_API = ['watch', '--clear-screen=false', '--conditions=@pallu/source'];

script(async () => {
  if (existsSync('.env')) process.loadEnvFile('.env');
  // Like the demo, the apps keep to localhost even if .env describes a real shop.
  const env = { SHOP_URL: '', ADMIN_URL: '', API_URL: '' };
  /** @type {import('node:child_process').SpawnOptions} */
  const options = { env, stdio: ['ignore', 'inherit', 'inherit'] };
  const children = [
    start('tsx', [...WATCH_API, 'apps/cli/src/main.ts', 'demo', '--only', 'api'], options),
    start('vite', [], { ...options, cwd: join(ROOT, 'apps/storefront') }),
    start('vite', [], { ...options, cwd: join(ROOT, 'apps/admin') }),
  ];
  const exits = children.map((child) => once(child, 'exit'));

  const signalled = [once(process, 'SIGINT'), once(process, 'SIGTERM')];
  const failed = Promise.race(exits).then(() => true);
  if (await Promise.race([failed, Promise.race(signalled).then(() => false)])) process.exitCode = 1;
  for (const child of children) child.kill();
  await Promise.all(exits);
});
