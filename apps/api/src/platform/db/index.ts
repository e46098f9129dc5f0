export {
  changesSince,
  EVERYTHING_CHANGED,
  lastNumber,
  latestRevision,
  latestSequence,
  nextNumber,
  raiseCounters,
  type Change,
  type Counter,
} from './changes';
export { compiledOnce } from './compiled-once';
export { copyDatabase, type Totals } from './copy';
export { openPostgres, openSqlite, type Database, type Reader, type Tx } from './database';
export type { MigrationStep } from './migration-steps';
export { byIndex, wordIn } from './dialect-sql';
export { codeOf, DatabaseHeldError } from './failures';
export { CachedRead } from './cached-read';
export { appliedMigrations, migrate, NewerDatabaseError, type Migration } from './migrate';
export {
  erasePersonalData,
  holdsNoPersonalData,
  holdsPersonalData,
  isDeclared,
  readPersonalData,
  type Person,
} from './personal-data';
export {
  contains,
  insertAll,
  insertTogether,
  inSteps,
  selectAmong,
  selectPage,
  selectPageInOnePass,
  unlessRefused,
  type Page,
  type Paging,
} from './queries';
export {
  isSqliteDamaged,
  isSqliteInUse,
  salvageCounters,
  snapshotSqlite,
  surveySqlite,
} from './sqlite-files';
export { fromJson, toFlag, toJson, type Flag, type Json, type Tables } from './tables';
