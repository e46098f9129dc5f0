export { ConfigError, loadConfig, type Config } from './config';
export { startApi, type RunningApi } from './start';
export { backUpShop, copyToPostgres, resetPassword } from './maintenance/commands';
export { restoreShop } from './maintenance/restore';
export type { Totals } from './platform/db';
