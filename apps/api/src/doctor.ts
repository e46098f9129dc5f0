import { migrations } from '../migrations';
import { ConfigError, type Config } from './config';
import { requireShop } from './maintenance/commands';
import { connect, using } from './maintenance/open-database';
import { ledgerFaults } from './modules/orders';
import type { Finding } from './modules/site/host';
import { systemClock } from './platform/clock';
import { appliedMigrations, type Reader } from './platform/db';
import { buildShop, logFor } from './shop';
import { checkConnections } from './workflows/site/checks';

const FAULTS_SHOWN = 5;

/** It reads every order, so the back office's page of checks leaves it out. */
async function checkLedger(db: Reader): Promise<Finding> {
  const faults = await ledgerFaults(db);
  const name = 'Ledger';
  if (faults.length === 0)
    return {
      name,
      state: 'ok',
      detail: 'It sums to nought, and agrees with every order.',
      advice: '',
    };
  return {
    name,
    state: 'failed',
    detail: `It has ${faults.length} ${faults.length === 1 ? 'fault' : 'faults'}. ${faults.slice(0, FAULTS_SHOWN).join(' ')}`,
    advice:
      'Run `pallu backup` and keep the earlier backups. Check these orders against the bank before you refund them or send anything.',
  };
}

/** Works whether or not the shop is running, and never migrates its database. */
export function examineShop(config: Config): Promise<Finding[]> {
  requireShop(config);
  return using(connect(config, systemClock), async (db) => {
    if ((await appliedMigrations(db, migrations)).length < migrations.length)
      throw new ConfigError('The database is not up to date. Start the shop once, then try again.');
    const connections = await checkConnections(await buildShop(config, db, logFor(config)));
    return [...connections, await checkLedger(db)];
  });
}
