import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createInterface } from 'node:readline/promises';
import { domainToASCII } from 'node:url';
import { CommandError } from '../command-error';
import { DEPLOY } from '../paths';

const SETTINGS = 'pallu.env';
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

function nextSteps(domain: string): string {
  return `
Wrote ${SETTINGS}, pallu.service and Caddyfile in this folder.

1. Point these names at this machine, and open ports 80 and 443:
     ${['', 'www.', 'admin.', 'api.'].map((name) => name + domain).join('  ')}
2. Add any keys to ${SETTINGS}, between the quotes, and keep a copy of it off this machine.
3. As root:
     apt install caddy
     useradd --system pallu
     install -m 640 -g pallu ${SETTINGS} /etc/pallu.env
     install -m 644 pallu.service /etc/systemd/system/
     install -m 644 Caddyfile /etc/caddy/
     systemctl enable --now pallu && systemctl reload caddy
4. \`journalctl -u pallu\` shows the link with which the owner sets up.`;
}

export async function run(given: string | undefined): Promise<void> {
  // It holds the key without which no backup can be opened.
  if (existsSync(SETTINGS))
    throw new CommandError(`There is a ${SETTINGS} here already. Edit it, or move it away first.`);
  const domain = readDomain(given ?? (await askForDomain()));
  for (const name of ['pallu.service', 'Caddyfile', SETTINGS]) {
    const text = (await readFile(join(DEPLOY, name), 'utf8'))
      .replaceAll('example.com', domain)
      .replace(/^BACKUP_KEY='/m, (start) => start + randomBytes(24).toString('base64url'));
    await writeFile(name, text, { mode: name === SETTINGS ? 0o600 : 0o644 });
  }
  console.log(nextSteps(domain));
}
