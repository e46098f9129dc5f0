import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseEnv } from 'node:util';
import { loadConfig } from '@pallu/api';
import { MINUTE } from '@pallu/rules';
import { CommandError } from '../command-error';
import { PATH, SERVER_ROOT, type Environment } from '../config';
import { OWN_RELEASE } from '../paths';
import { localUrl } from '../servers/ports';
import { onServer, succeeds } from './system';

/** A big shop's migration takes minutes. One that fails is noticed at once. */
const LONGEST_START = 20 * MINUTE;

export const COMMAND = onServer('/usr/local/bin/pallu');

/** Where a server keeps one shop's things. Its id also names its user and its service. */
export type HostedShop = Record<'id' | 'settings' | 'unit' | 'site' | 'data' | 'release', string>;

/** Release 2 had room for one shop, whose id was `pallu`. */
export function shopNamed(name: string): HostedShop {
  const id = /^pallu(-|$)/.test(name) ? name : `pallu-${name}`;
  if (!/^[a-z\d-]{1,32}$/.test(id))
    throw new CommandError('A shop’s name has up to 26 small letters, digits and hyphens.');
  return {
    id,
    settings: onServer(`/etc/${id}.env`),
    unit: onServer(`/etc/systemd/system/${id}.service`),
    site: onServer(`/etc/caddy/${id}.caddy`),
    data: onServer(`/var/lib/${id}`),
    release: onServer(`/opt/pallu/shops/${id}`),
  };
}

export function listShops(): HostedShop[] {
  return readdirSync(onServer('/etc'))
    .flatMap((file) => /^pallu(?:-[a-z\d-]{1,26})?(?=\.env$)/.exec(file) ?? [])
    .map(shopNamed)
    .filter(({ unit }) => existsSync(unit));
}

export function findShop(name: string): HostedShop {
  const [{ id }, shops] = [shopNamed(name), listShops()];
  const shop = shops.find((each) => each.id === id);
  if (shop) return shop;
  const ids = shops.map((each) => each.id).join(', ');
  throw new CommandError(`This server has no shop "${name}". It has: ${ids || 'none'}.`);
}

export function programIn(release: string): string {
  return join(release, 'apps/cli/bin/pallu.js');
}

export function requireReadableRelease(): void {
  if (/^(home|root|tmp)\//.test(relative(SERVER_ROOT, OWN_RELEASE)))
    throw new CommandError(`A service cannot read ${OWN_RELEASE}. Install Pallu in /opt/pallu.`);
}

/** One of a release's files for deployment, with a shop's names and paths. */
export function templateFor(id: string, release: string, name: string): string {
  return readFileSync(join(release, 'apps/cli/deploy', name), 'utf8')
    .replaceAll('pallu-example', id)
    .replace(/(?<=[= ])\/(etc|opt|var)\//g, onServer);
}

/** As the service has it. */
export function environmentOf(
  shop: HostedShop,
  unit = readFileSync(shop.unit, 'utf8'),
): Environment {
  const lines = unit.match(/(?<=^Environment=).*/gm) ?? [];
  const ofUnit = parseEnv(lines.join(' ').replaceAll(' ', '\n'));
  return { ...ofUnit, ...parseEnv(readFileSync(shop.settings, 'utf8')) };
}

/** The service's program and its arguments. */
export function commandOf(shop: HostedShop): string[] {
  return /(?<=^ExecStart=).*/m.exec(readFileSync(shop.unit, 'utf8'))?.[0].split(' ') ?? [];
}

/** As its user and with its settings; by its own release, unless another's program is given. */
export function runAsShop(shop: HostedShop, args: string[], program = commandOf(shop)[0]): boolean {
  const env = environmentOf(shop);
  return succeeds('runuser', ['-u', shop.id, '--', process.execPath, program ?? '', ...args], {
    cwd: env.DATA_DIR,
    env: { PATH, ...env },
  });
}

export function isRunning({ id }: HostedShop): boolean {
  return succeeds('systemctl', ['is-active', '--quiet', id]);
}

function answers(url: string): Promise<boolean> {
  return fetch(url, { signal: AbortSignal.timeout(5000) })
    .then(async (response) => response.ok && (await response.text()) !== '')
    .catch(() => false);
}

/** Starts the service as its file now is, and says whether it came to answer. */
export async function startShop(shop: HostedShop): Promise<boolean> {
  const { host, apiPort, shopPort, adminPort } = loadConfig(environmentOf(shop));
  const apps = commandOf(shop).join(' ').includes('--only') ? [] : [shopPort, adminPort];
  const urls = [
    `${localUrl(host, apiPort)}/api/health`,
    ...apps.map((port) => `${localUrl(host, port)}/config.json`),
  ];
  if (!succeeds('systemctl', ['daemon-reload']) || !succeeds('systemctl', ['start', shop.id]))
    return false;
  const deadline = Date.now() + LONGEST_START;
  while (isRunning(shop) && Date.now() < deadline) {
    if ((await Promise.all(urls.map(answers))).every(Boolean)) return true;
    await sleep(300);
  }
  return false;
}
