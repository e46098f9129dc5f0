import { existsSync } from 'node:fs';
import { copyFile, mkdir, rename } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { buildApp } from './app';
import { ConfigError, type Config } from './config';
import { backupFolder, DATABASE_FILE, earlierBackups, inScratch } from './maintenance/backup';
import { requireShop } from './maintenance/commands';
import { connect, sqliteFileOf, using } from './maintenance/open-database';
import { withUpgradedCopy } from './maintenance/restore';
import { systemClock } from './platform/clock';
import { isSqliteInUse, type Database } from './platform/db';
import { buildShop, logFor } from './shop';

const TRIED = ['/api/shop', '/api/look', '/api/products?limit=1'];

/** Migrates a copy of a backup, and reads it as the storefront would. No job runs, so nothing is sent. */
export function rehearseUpgrade(config: Config, backup: string): Promise<void> {
  return withUpgradedCopy(config, join(backup, DATABASE_FILE), async (copy) => {
    const app = await buildApp(await buildShop(config, copy, logFor(config)));
    try {
      for (const path of TRIED) {
        const { statusCode } = await app.inject(path);
        if (statusCode !== 200) throw new ConfigError(`${path} answered ${statusCode}.`);
      }
    } finally {
      await app.close();
    }
  });
}

/** In a way that holds for any release. Every change to an order, or to its money, raises its revision. */
async function takeStock(db: Database): Promise<{ migrations: number; orders: string }> {
  const orders = db.selectFrom('orders').select(['id', 'revision']).orderBy('id');
  return {
    migrations: (await db.selectFrom('migrations').select('name').execute()).length,
    orders: JSON.stringify(await orders.execute()),
  };
}

/** Makes a stopped shop's database fit for the release before its upgrade. Gives the folder of what it replaced, if anything. */
export async function putBack(config: Config): Promise<string | undefined> {
  requireShop(config);
  const backups = await earlierBackups(config);
  const backup = backups.find((folder) => basename(folder).startsWith('before-upgrade'));
  if (!backup) throw new ConfigError('There is no backup from before an upgrade.');
  const file = sqliteFileOf(config);
  if (!config.databaseUrl && isSqliteInUse(file)) throw new ConfigError('Stop the shop first.');

  return inScratch(config, async (dataDir) => {
    await copyFile(join(backup, DATABASE_FILE), join(dataDir, DATABASE_FILE));
    const copy = { ...config, dataDir, databaseUrl: undefined };
    const before = await using(connect(copy, systemClock), takeStock);
    const now = await using(connect(config, systemClock), takeStock);
    if (now.migrations === before.migrations) return undefined;
    if (now.orders !== before.orders)
      throw new ConfigError('Orders have come or changed since the upgrade, and would be lost.');
    if (config.databaseUrl)
      throw new ConfigError(`To undo the migration, restore ${backup} into an empty database.`);

    const replaced = backupFolder(config, 'before-restore', systemClock.now());
    await mkdir(replaced, { mode: 0o700 });
    for (const suffix of ['', '-wal', '-shm'].filter((each) => existsSync(file + each)))
      await rename(file + suffix, join(replaced, DATABASE_FILE + suffix));
    await rename(sqliteFileOf(copy), file);
    return replaced;
  });
}
