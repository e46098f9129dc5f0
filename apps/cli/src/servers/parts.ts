import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Config, RunningApi } from '@pallu/api';
import { addLimits } from '@pallu/api/limits';
import { startStorefront } from '@pallu/storefront/server';
import type { Part } from '../arguments';
import { CommandError } from '../command-error';
import type { Lifetime } from '../lifetime';
import { BUILDS } from '../paths';
import { startAdmin } from './admin';
import { checkPort } from './ports';

const PARTS = {
  storefront: { label: 'Storefront', variable: 'SHOP_PORT', port: 'shopPort', url: 'shopUrl' },
  admin: { label: 'Back office', variable: 'ADMIN_PORT', port: 'adminPort', url: 'adminUrl' },
  api: { label: 'API', variable: 'API_PORT', port: 'apiPort', url: 'apiUrl' },
} as const;

/** Finds what would stop a part from starting, before any data is touched. */
export async function checkParts(config: Config, parts: Part[]): Promise<void> {
  for (const part of parts) {
    const { port, variable } = PARTS[part];
    const twin = parts.find(
      (other) => other !== part && config[PARTS[other].port] === config[port],
    );
    if (twin) throw new CommandError(`${variable} and ${PARTS[twin].variable} must differ.`);
    await checkPort(config.host, config[port], variable);
    if (part !== 'api' && !existsSync(join(BUILDS[part], 'index.html'))) {
      throw new CommandError(`The ${part} has not been built yet: run \`npm run build\`.`);
    }
  }
}

/** Starts those of the two single-page apps that are among `parts`. */
export async function startApps(
  config: Config,
  parts: Part[],
  lifetime: Lifetime,
  api?: RunningApi,
): Promise<void> {
  const { host, apiUrl, shopUrl, adminUrl } = config;
  for (const part of parts) {
    if (part === 'api') continue;
    const port = config[PARTS[part].port];
    const options = { host, port, distDir: BUILDS[part], apiUrl, shopUrl, adminUrl };
    await lifetime.keep(
      part === 'admin'
        ? startAdmin(options)
        : startStorefront({
            ...options,
            addLimits,
            publicDir: config.publicDir,
            edition: api?.edition,
          }),
    );
  }
}

/** Each running part's URL by its label, the storefront first. */
export function urlsOf(config: Config, parts: Part[]): Record<string, string> {
  const running = Object.entries(PARTS).filter(([name]) => parts.some((part) => part === name));
  return Object.fromEntries(running.map(([, { label, url }]) => [label, config[url]]));
}
