import {
  backUpShop,
  copyToPostgres,
  loadConfig,
  resetPassword,
  restoreShop,
  type Config,
  type Totals,
} from '@pallu/api';
import { formatMoney, toRupees } from '@pallu/rules';
import type { Chore } from '../arguments';
import { CommandError } from '../command-error';
import { readEnvironment } from '../config';

function describe({ products, orders, documents, users }: Totals): string {
  const worth = formatMoney(toRupees(orders?.total ?? 0));
  const counts = {
    products,
    accounts: users,
    'invoices and credit notes': documents,
    [`orders, worth ${worth}`]: orders,
  };
  return Object.entries(counts)
    .map(([name, table]) => `  ${table?.rows ?? 0} ${name}`)
    .join('\n');
}

function listLacking(lacking: string[]): string {
  const names = lacking.map((name) => `\n  ${name}`).join('');
  return `These pictures are in use, but missing or damaged:${names}\nUpload them again, or copy them into DATA_DIR/media from another backup.`;
}

/** Each gives what to print. */
const CHORES: Record<Chore, (config: Config, argument?: string) => Promise<string>> = {
  async backup(config, target) {
    const { folder, pictures, lacking } = await backUpShop(config, target);
    const done = `The database and ${pictures} pictures are backed up`;
    return lacking.length > 0
      ? `${done} in ${folder}\n${listLacking(lacking)}`
      : `${done}, and checked, in ${folder}`;
  },

  async restore(config, backup) {
    if (!backup) throw new CommandError('Name the backup: `pallu restore <folder>`.');
    const { totals, replaced, wasDamaged, lacking } = await restoreShop(config, backup);
    const next = wasDamaged
      ? 'The database was damaged, and is replaced. Start the shop.'
      : 'Everyone has been signed out.';
    const lines = [describe(totals), `What it replaced is in ${replaced}`, next].join('\n');
    return lacking.length > 0
      ? `Restored:\n${lines}\n${listLacking(lacking)}`
      : `Restored and checked:\n${lines}`;
  },

  async 'copy-to-postgres'(config, url) {
    const totals = await copyToPostgres(
      url ? loadConfig({ ...readEnvironment(), DATABASE_URL: url }) : config,
    );
    return `Copied, and the totals agree:\n${describe(totals)}\nStart the shop with DATABASE_URL set, and the same DATA_DIR for its pictures.`;
  },

  async 'reset-password'(config, account) {
    const { email, password } = await resetPassword(config, account);
    return `The new password of ${email} is ${password}\nIts other sign-ins have ended.`;
  },
};

export async function run(chore: Chore, argument: string | undefined): Promise<void> {
  console.log(await CHORES[chore](loadConfig(readEnvironment()), argument));
}
