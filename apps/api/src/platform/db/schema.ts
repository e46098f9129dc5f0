import { sql } from 'kysely';
import type { Database, Reader } from './database';

const REFERENCES = {
  sqlite: sql<{ name: string; parent: string | null }>`
    select t.name, k."table" as parent
    from sqlite_schema t left join pragma_foreign_key_list(t.name) k
    where t.type = 'table' and t.name not like 'sqlite%' order by t.name`,
  postgres: sql<{ name: string; parent: string | null }>`
    select t.relname as name, p.relname as parent
    from pg_class t
    left join pg_constraint k on k.conrelid = t.oid and k.contype = 'f'
    left join pg_class p on p.oid = k.confrelid
    where t.relkind = 'r' and t.relnamespace = current_schema()::regnamespace order by t.relname`,
};

/** Every table that the database has, each after those that it refers to. */
export async function listTables(db: Database): Promise<string[]> {
  const { rows } = await REFERENCES[db.dialect].execute(db);
  const [seen, ordered] = [new Set<string>(), [] as string[]];
  function visit(table: string): void {
    if (seen.has(table)) return;
    seen.add(table);
    for (const { name, parent } of rows) if (name === table && parent) visit(parent);
    ordered.push(table);
  }
  for (const { name } of rows) visit(name);
  return ordered;
}

export async function listColumns(db: Reader, table: string): Promise<string[]> {
  const tables = await db.introspection.getTables();
  return tables.find(({ name }) => name === table)?.columns.map(({ name }) => name) ?? [];
}
