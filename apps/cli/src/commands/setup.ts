import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline/promises';
import { domainToASCII } from 'node:url';
import type { Command } from '../arguments';
import { CommandError } from '../command-error';
import {
  COMMAND,
  environmentOf,
  listShops,
  programIn,
  requireReadableRelease,
  shopNamed,
  startShop,
  templateFor,
  type HostedShop,
} from '../host/shops';
import { beginAsRoot, onServer, relink, runOrFail, succeeds } from '../host/system';
import { OWN_RELEASE } from '../paths';
import { isPortFree } from '../servers/ports';

const PORTS = { SHOP_PORT: 3000, ADMIN_PORT: 3001, API_PORT: 4000 };
const CADDYFILE = onServer('/etc/caddy/Caddyfile');
const DOMAIN = /^([a-z\d]([a-z\d-]*[a-z\d])?\.)+[a-z][a-z\d-]+$/;

async function askForDomain(): Promise<string> {
  process.stdout.write('The shop’s domain, such as my-sarees.in: ');
  for await (const line of createInterface({ input: process.stdin })) return line;
  throw new CommandError('Name the domain: `pallu setup <domain>`.');
}

/** As it may be pasted from a browser. */
function readDomain(typed: string): string {
  const bare = typed.trim().replace(/^(https?:\/\/)?(www\.)?|\.?\/?$/gi, '');
  const domain = /[/:@?#]/.test(bare) ? '' : domainToASCII(bare);
  if (!DOMAIN.test(domain))
    throw new CommandError(`"${typed.trim()}" is not a domain such as my-sarees.in.`);
  return domain;
}

/** How far to move all three. A stopped shop's are taken too. */
async function findPortShift(first: number): Promise<number> {
  const taken = listShops()
    .map((shop) => environmentOf(shop))
    .flatMap((env) => Object.entries(PORTS).map(([name, port]) => Number(env[name] || port)));
  for (let shift = first - PORTS.SHOP_PORT; ; shift += 10) {
    const ports = Object.values(PORTS).map((port) => port + shift);
    if (ports.some((port) => taken.includes(port))) continue;
    const free = await Promise.all(ports.map((port) => isPortFree('127.0.0.1', port)));
    if (free.every(Boolean)) return shift;
  }
}

function fill(name: string, id: string, domain: string, portShift = 0): string {
  return templateFor(id, OWN_RELEASE, name)
    .replaceAll('example.com', domain)
    .replace(/(?<=_PORT(:|='))\d+/g, (port) => String(Number(port) + portShift));
}

/** Settings may hold the key without which no backup can be opened. */
function refuseToOverwrite(paths: string[], advice: string): void {
  const found = paths.find((path) => existsSync(path));
  if (found)
    throw new CommandError(`There is a ${found} already, so nothing was changed. ${advice}`);
}

function writeForDocker(domain: string): string {
  const files = ['pallu.env', 'Caddyfile'];
  refuseToOverwrite(files, 'Use another folder.');
  for (const name of files)
    writeFileSync(name, fill(name, 'pallu', domain), {
      mode: name === 'pallu.env' ? 0o600 : 0o644,
    });
  return 'Wrote pallu.env and Caddyfile in this folder. Keep a copy of pallu.env off this machine.';
}

/** A site that Caddy refuses would take the others down at its next start. */
function addSite({ site }: HostedShop, text: string): void {
  const before = readFileSync(CADDYFILE, 'utf8');
  const line = `import ${site}\n`;
  writeFileSync(site, text);
  if (!before.includes(line)) writeFileSync(CADDYFILE, `${before}\n${line}`);
  if (
    succeeds('caddy', ['adapt', '--config', CADDYFILE], { stdio: ['ignore', 'ignore', 'inherit'] })
  )
    return;
  writeFileSync(CADDYFILE, before);
  rmSync(site);
  throw new CommandError('Caddy refused the new site, so the shop was not added.');
}

type Request = Extract<Command, { name: 'setup' }>;

async function addShop(domain: string, { shop: name, port, proxy }: Request): Promise<string> {
  beginAsRoot();
  requireReadableRelease();
  const shop = shopNamed(name ?? `pallu-${domain.replace(/\..*/, '').slice(0, 26)}`);
  const { id, settings, unit, site, data } = shop;
  const twin = listShops().find((each) =>
    Object.values(environmentOf(each)).includes(`https://api.${domain}`),
  );
  if (twin) throw new CommandError(`${domain} is the shop ${twin.id}, so nothing was changed.`);
  refuseToOverwrite([settings, unit, site, data], 'Give the new shop another name with --shop.');
  if (proxy === 'caddy' && !existsSync(CADDYFILE))
    throw new CommandError('Run `apt install caddy` first, or give --no-caddy.');

  const shift = await findPortShift(port);
  if (!succeeds('id', [id], { stdio: 'ignore' })) runOrFail('useradd', '--system', id);
  if (proxy === 'caddy') addSite(shop, fill('Caddyfile', id, domain, shift));
  writeFileSync(settings, fill('pallu.env', id, domain, shift), { mode: 0o600, flag: 'wx' });
  writeFileSync(unit, fill('pallu.service', id, domain), { flag: 'wx' });
  relink(shop.release, OWN_RELEASE);
  if (!existsSync(COMMAND)) relink(COMMAND, programIn(OWN_RELEASE));
  runOrFail('systemctl', 'enable', id);
  if (proxy === 'caddy') runOrFail('systemctl', 'reload-or-restart', 'caddy');
  if (!(await startShop(shop)))
    throw new CommandError(`${id} is set up, but did not start. See \`journalctl -u ${id}\`.`);
  return `${id} is running. Its settings are in ${settings}: keep a copy off this machine.
\`journalctl -u ${id}\` shows the link with which the owner sets up.`;
}

export async function run(request: Request): Promise<void> {
  const domain = readDomain(request.domain ?? (await askForDomain()));
  console.log(request.proxy === 'docker' ? writeForDocker(domain) : await addShop(domain, request));
  const names = ['', 'www.', 'admin.', 'api.'].map((name) => name + domain);
  console.log(
    `Point these names at this machine, and open ports 80 and 443:\n  ${names.join('  ')}`,
  );
}
