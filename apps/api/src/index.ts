export { ConfigError, loadConfig, type Config } from './config';
export { startApi, type RunningApi } from './start';
export { backUpShop, copyToPostgres, resetPassword, restoreShop } from './maintenance/commands';
export type { Totals } from './platform/db';
