export { ConfigError, loadConfig, type Config } from './config';
export { startApi, type RunningApi } from './start';
export { examineShop } from './doctor';
export {
  backUpShop,
  backUpToBucket,
  copyToPostgres,
  movePictures,
  resetPassword,
  restoreFromBucket,
} from './maintenance/commands';
export { putBack, rehearseUpgrade } from './upgrade';
export { restoreShop } from './maintenance/restore';
export type { Totals } from './platform/db';
export { ShopError } from './platform/errors';
