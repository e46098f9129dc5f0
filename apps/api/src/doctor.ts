import { migrations } from '../migrations';
import { ConfigError, type Config } from './config';
import { requireShop } from './maintenance/commands';
import { connect, using } from './maintenance/open-database';
import type { Finding } from './modules/site/host';
import { systemClock } from './platform/clock';
import { appliedMigrations } from './platform/db';
import { buildShop, logFor } from './shop';
import { checkConnections } from './workflows/site/checks';

/** Works whether or not the shop is running, and never migrates its database. */
export function examineShop(config: Config): Promise<Finding[]> {
  requireShop(config);
  return using(connect(config, systemClock), async (db) => {
    if ((await appliedMigrations(db, migrations)).length < migrations.length)
      throw new ConfigError('The database is not up to date. Start the shop once, then try again.');
    return checkConnections(await buildShop(config, db, logFor(config)));
  });
}
