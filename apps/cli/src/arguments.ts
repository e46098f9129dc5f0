import { parseArgs } from 'node:util';
import { CommandError } from './command-error';

const PARTS = ['api', 'storefront', 'admin'] as const;
export type Part = (typeof PARTS)[number];

const CHORES = [
  'doctor',
  'backup',
  'restore',
  'move-pictures',
  'copy-to-postgres',
  'reset-password',
  'rehearse',
  'put-back',
] as const;
export type Chore = (typeof CHORES)[number];

export type Command =
  | { name: 'help' }
  | { name: 'version' }
  | { name: 'serve' | 'demo'; parts: Part[] }
  | {
      name: 'setup';
      domain: string | undefined;
      shop: string | undefined;
      port: number;
      proxy: 'caddy' | 'own' | 'docker';
    }
  | { name: 'upgrade'; source: string | undefined; shop: string | undefined }
  | {
      name: 'maintain';
      chore: Chore;
      argument: string | undefined;
      shop: string | undefined;
      strict: boolean;
      last: boolean;
    };

export const HELP = `Usage: pallu <command> [options]

Commands:
  serve                     Run your shop: storefront, back office and API
  demo                      Run a shop of sample products, with stand-ins for mail and payment
  setup [domain]            Add a shop to this server, and start it behind https
  upgrade [tarball]         Move this server's shops to a release, or go back if that fails
  doctor                    Check the addresses, sales, jobs, disk, backups, services and webhooks
  backup [folder]           Copy the database and pictures, while the shop runs
  restore <folder>          Replace the shop's data with a backup, keeping what it had
  restore [time]            The same from BACKUP_S3_URL: the newest, or the newest up to a time
  move-pictures             Send the pictures and video in DATA_DIR to S3_URL
  copy-to-postgres [url]    Move a stopped SQLite shop to an empty PostgreSQL database
  reset-password [email]    Print a new password for the owner, or for another account
  rehearse <folder>         Try this release on a copy of a backup; a step of upgrade
  put-back                  Undo a migration, if no order has changed since; a step of upgrade

Options:
  --shop <name>    Name a shop of this server: for setup, upgrade, doctor and those below it
  --port <number>  Where setup starts to look for free ports; 3000 by default
  --no-caddy       Have setup leave the proxy to you
  --docker         Have setup only write Compose's two files into this folder
  --only <part>    Run only api, storefront or admin; may be repeated
  --strict         Have backup or restore exit with 1 if a picture in use is missing
  --last           Tell restore that the shop stopped at this backup, so no number is skipped
  -h, --help       Show this help
  -v, --version    Show the version

Settings come from the environment, and from .env in the current folder:
  SHOP_PORT, ADMIN_PORT, API_PORT    3000, 3001 and 4000 by default
  SHOP_URL, ADMIN_URL, API_URL       The public addresses of the three parts
  HOST                               The address to listen on; localhost by default
  DATA_DIR                           Holds the database and pictures; ./data by default
  DATABASE_URL                       Use PostgreSQL instead of SQLite
  OWNER_EMAIL, OWNER_PASSWORD        The first owner; without them a set-up link is printed

The demo takes the ports from there, and none of your shop's data, addresses or keys.`;

const OPTIONS = {
  only: { type: 'string', multiple: true },
  shop: { type: 'string' },
  port: { type: 'string' },
  'no-caddy': { type: 'boolean' },
  docker: { type: 'boolean' },
  strict: { type: 'boolean' },
  last: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const;

function usageError(problem: string): CommandError {
  return new CommandError(`${problem} See \`pallu --help\`.`);
}

function readParts(only: (string | boolean)[] = [...PARTS]): Part[] {
  const parts = PARTS.filter((part) => only.includes(part));
  if (parts.length < new Set(only).size) throw usageError('--only takes api, storefront or admin.');
  return parts;
}

export function readCommand(args: string[]): Command {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, strict: false });
  const unknown = Object.keys(values).find((option) => !(option in OPTIONS));
  if (unknown) throw usageError(`There is no option "${unknown}".`);

  const [name = 'help', argument, more] = positionals;
  if (values.version) return { name: 'version' };
  if (values.help || name === 'help') return { name: 'help' };
  const chore = CHORES.find((each) => each === name);
  const isForHost = name === 'setup' || name === 'upgrade';
  const takesOne = isForHost || (chore && !['doctor', 'move-pictures', 'put-back'].includes(chore));
  const unused = takesOne ? more : argument;
  const extra =
    unused ?? (chore || isForHost ? values.only && '--only' : 'shop' in values && '--shop');
  if (extra) throw usageError(`\`pallu ${name}\` does not take "${extra}".`);
  const strict = values.strict !== undefined;
  if (strict && chore !== 'backup' && chore !== 'restore')
    throw usageError('--strict is for backup and restore.');
  const last = values.last !== undefined;
  if (last && chore !== 'restore') throw usageError('--last is for restore.');
  const forSetup = ['port', 'no-caddy', 'docker'].find((option) => option in values);
  if (forSetup && name !== 'setup') throw usageError(`--${forSetup} is for setup.`);
  const { shop } = values;
  if (typeof shop === 'boolean' || shop === '') throw usageError('--shop takes a name.');
  if (name === 'setup') {
    const port = Number(values.port ?? 3000);
    if (!Number.isInteger(port) || port < 1024 || port > 60_000)
      throw usageError('--port takes a number from 1024 to 60000.');
    const proxy = values['no-caddy'] ? 'own' : 'caddy';
    return { name, domain: argument, shop, port, proxy: values.docker ? 'docker' : proxy };
  }
  if (name === 'upgrade') return { name, source: argument, shop };
  if (chore) return { name: 'maintain', chore, argument, shop, strict, last };
  if (name !== 'serve' && name !== 'demo') throw usageError(`There is no command "${name}".`);

  const parts = readParts(values.only);
  if (name === 'demo' && !parts.includes('api')) throw usageError('The demo needs its api.');
  return { name, parts };
}
