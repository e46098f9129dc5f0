import { existsSync } from 'node:fs';
import {
  backUpShop,
  backUpToBucket,
  copyToPostgres,
  examineShop,
  loadConfig,
  movePictures,
  putBack,
  rehearseUpgrade,
  restoreFromBucket,
  resetPassword,
  restoreShop,
  type Config,
  type Totals,
} from '@pallu/api';
import { dayOf, formatDateTime, formatMoney, toRupees, VERSION } from '@pallu/rules';
import type { Chore, Command } from '../arguments';
import { CommandError } from '../command-error';
import { readEnvironment } from '../config';
import { findShop, runAsShop } from '../host/shops';

function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString('en-IN')} ${count === 1 ? one : many}`;
}

function describe({ products, orders, documents, users }: Totals): string {
  const worth = formatMoney(toRupees(orders?.total ?? 0));
  return [
    counted(products?.rows ?? 0, 'product'),
    counted(users?.rows ?? 0, 'account'),
    counted(documents?.rows ?? 0, 'invoice or credit note', 'invoices and credit notes'),
    `${counted(orders?.rows ?? 0, 'order')}, worth ${worth}`,
  ]
    .map((line) => `  ${line}`)
    .join('\n');
}

/** By default no failure: in `pallu backup && rsync …`, one lost picture must not hold back every order. */
function warnOfLacking(lacking: string[], strict: boolean): void {
  if (lacking.length === 0) return;
  const names = lacking.map((name) => `\n  ${name}`).join('');
  console.error(
    `These pictures are in use, but missing or damaged:${names}\nUpload them again, or copy them into DATA_DIR/media from another backup.`,
  );
  if (strict) process.exitCode = 1;
}

/** Nor must a bucket that is down. */
async function trySending(config: Config, strict: boolean): Promise<boolean> {
  try {
    await backUpToBucket(config);
    return true;
  } catch (error) {
    console.error(
      `Nothing went to the bucket. ${error instanceof Error ? error.message : String(error)}`,
    );
    if (strict) process.exitCode = 1;
    return false;
  }
}

const TO_CHECK = `Before the shop opens, do again whatever of these was done since the backup:
  remove staff and API keys, change passwords, change the UPI address, erase customers, and note who sent STOP.`;

const MARKS = { ok: 'ok', warning: 'check', failed: 'FAILED', off: 'off' };

/** In India's time, to the end of the day or minute that is named. */
function readTime(typed: string): number {
  const [, day, clock = '23:59'] = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d))?$/.exec(typed) ?? [];
  const time = Date.parse(`${day ?? ''}T${clock}:59.999+05:30`);
  // Date.parse takes 31 February for a day in March.
  if (!Number.isNaN(time) && dayOf(time) === day) return time;
  throw new CommandError(
    `${typed} is neither a backup's folder nor a time such as 2026-12-25T18:30.`,
  );
}

async function restoreFrom(
  config: Config,
  source: string | undefined,
  isLast: boolean,
): ReturnType<typeof restoreShop> {
  if (source && (!config.offsite || existsSync(source)))
    return restoreShop(config, source, { isLast });
  if (!config.offsite)
    throw new CommandError('Name the backup: `pallu restore <folder>`. Or set BACKUP_S3_URL.');
  const restored = await restoreFromBucket(config, source ? readTime(source) : undefined, {
    isLast,
  });
  console.log(`The backup is of ${formatDateTime(restored.madeAt)}, India time.`);
  return restored;
}

type Request = Extract<Command, { name: 'maintain' }>;

/** Each gives what to print. */
const CHORES: Record<Chore, (config: Config, request: Request) => Promise<string>> = {
  async doctor(config) {
    const findings = await examineShop(config);
    if (findings.some(({ state }) => state === 'failed')) process.exitCode = 1;
    const lines = findings.flatMap(({ name, state, detail, advice }) => [
      `${MARKS[state].padEnd(8)}${name}: ${detail}`,
      ...(advice ? [' '.repeat(8) + advice] : []),
    ]);
    return [`Pallu ${VERSION}`, ...lines].join('\n');
  },

  async 'move-pictures'(config) {
    const { pictures, lacking } = await movePictures(config);
    if (lacking.length > 0)
      throw new CommandError(
        `These are damaged here, and were not moved:\n  ${lacking.join('\n  ')}`,
      );
    return `The bucket has all ${pictures} pictures and videos. DATA_DIR/media now holds only copies.`;
  },

  async backup(config, { argument: target, strict }) {
    const { folder, pictures, lacking } = await backUpShop(config, target);
    warnOfLacking(lacking, strict);
    const done = `The database and ${pictures} pictures are backed up, and checked, in ${folder}`;
    return config.offsite && (await trySending(config, strict))
      ? `${done}\nThe bucket has them too.`
      : done;
  },

  async restore(config, { argument: backup, strict, last }) {
    const restored = await restoreFrom(config, backup, last);
    warnOfLacking(restored.lacking, strict);
    return [
      `Restored and checked:\n${describe(restored.totals)}`,
      `What it replaced is in ${restored.replaced}`,
      restored.wasDamaged
        ? 'The database was damaged, and is replaced. Start the shop.'
        : 'Everyone has been signed out.',
      restored.keptAccess &&
        'Roles, passwords, the UPI address, STOPs and erasures are as they were.',
      restored.skippedNumbers &&
        'Order and invoice numbers jump by 10,000, so that none comes twice.',
      !last && !restored.keptAccess && TO_CHECK,
      !last &&
        'Record again any payment or refund that was made by UPI or in cash since the backup.',
    ]
      .filter(Boolean)
      .join('\n');
  },

  async 'copy-to-postgres'(config, { argument: url }) {
    const totals = await copyToPostgres(
      url ? loadConfig({ ...readEnvironment(), DATABASE_URL: url }) : config,
    );
    return `Copied, and the totals agree:\n${describe(totals)}\nStart the shop with DATABASE_URL set, and the same DATA_DIR for its pictures.`;
  },

  async 'reset-password'(config, { argument: account }) {
    const { email, password } = await resetPassword(config, account);
    return `The new password of ${email} is ${password}\nIts other sign-ins have ended.`;
  },

  async rehearse(config, { argument: backup }) {
    if (!backup) throw new CommandError('Name the backup: `pallu rehearse <folder>`.');
    await rehearseUpgrade(config, backup);
    return `Pallu ${VERSION} works on a copy of the shop.`;
  },

  async 'put-back'(config) {
    const replaced = await putBack(config);
    return replaced
      ? `The database is as it was before the upgrade. What it replaced is in ${replaced}`
      : 'The database was not migrated, and stays as it is.';
  },
};

/** A wrong folder, a missing permission or a full disk is the host's to mend, and needs no stack. */
function explain(error: unknown): never {
  if (!(error instanceof Error && 'syscall' in error && 'path' in error)) throw error;
  throw new CommandError(`A file or folder could not be used: ${error.message}.`);
}

export async function run(request: Request): Promise<void> {
  if (request.shop) {
    const { chore, argument, strict, last } = request;
    const args = [chore, argument, strict && '--strict', last && '--last'];
    if (
      !runAsShop(
        findShop(request.shop),
        args.filter((each) => typeof each === 'string'),
      )
    )
      process.exitCode = 1;
    return;
  }
  console.log(await CHORES[request.chore](loadConfig(readEnvironment()), request).catch(explain));
}
