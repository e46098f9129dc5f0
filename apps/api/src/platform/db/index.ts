export { changesSince, lastNumber, latestRevision, nextNumber, type Change } from './changes';
export { openPostgres, openSqlite, type Database, type Reader, type Tx } from './database';
export { codeOf } from './failures';
export { migrate, type Migration } from './migrate';
export { contains, insertAll, selectAmong, selectPage, type Page, type Paging } from './queries';
export { fromJson, toFlag, toJson, type Flag, type Json, type Tables } from './tables';
