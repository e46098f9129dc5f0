import { loadConfig, startApi } from '@pallu/api';
import { keepPublicFiles } from '@pallu/storefront/server';
import type { Part } from '../arguments';
import { readEnvironment } from '../config';
import type { Lifetime } from '../lifetime';
import { urlsOf, checkParts, startApps } from '../servers/parts';
import { localUrl } from '../servers/ports';
import { announce } from '../terminal';

export async function run(parts: Part[], lifetime: Lifetime): Promise<void> {
  const config = loadConfig(readEnvironment());
  await checkParts(config, parts);
  const api = parts.includes('api') ? await lifetime.keep(startApi(config)) : undefined;
  await startApps(config, parts, lifetime, api);
  const { publicDir, shopUrl } = config;
  if (api && publicDir) {
    const apiUrl = localUrl(config.host, config.apiPort);
    const isStatic = !parts.includes('storefront');
    await lifetime.keep(keepPublicFiles({ publicDir, apiUrl, shopUrl, isStatic }));
  }

  const heading = api?.setupLink
    ? 'Your shop is running. Open the set-up link, which works once, to become its owner.'
    : 'Your shop is running.';
  announce(heading, { ...urlsOf(config, parts), 'Set-up link': api?.setupLink });
}
