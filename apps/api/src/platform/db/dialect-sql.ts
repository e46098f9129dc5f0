import { sql, type RawBuilder } from 'kysely';
import type { Database } from './database';

/** Follows a table's name. SQLite has no statistics, and would sort rows that this index has in order. */
export function byIndex({ dialect }: Database, index: string): RawBuilder<unknown> {
  return sql.raw(dialect === 'sqlite' ? `indexed by ${index}` : '');
}

/** A plain word in a flat JSON object, or null if it is absent or empty. PostgreSQL's own parser fails on an odd character anywhere in it. */
export function wordIn(
  { dialect }: Database,
  column: string,
  key: string,
): RawBuilder<string | null> {
  return sql.raw(
    dialect === 'sqlite'
      ? `nullif(json_extract(${column}, '$.${key}'), '')`
      : `nullif(split_part(split_part(${column}, '"${key}":"', 2), '"', 1), '')`,
  );
}
