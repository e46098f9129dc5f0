import { createHash } from 'node:crypto';
import Sqlite from 'better-sqlite3';

/**
 * @param {{ file: string, restless: string[], unsearched: string[], pattern: RegExp }} request
 * @returns {{ digest: string, found: string[] }}
 */
export default function survey({ file, restless, unsearched, pattern }) {
  const db = new Sqlite(file, { fileMustExist: true });
  const hash = createHash('sha256');
  /** @type {Set<string>} */
  const found = new Set();
  const tables = db
    .prepare("select name from sqlite_schema where type = 'table' order by name")
    .pluck()
    .all()
    .map(String);
  for (const table of tables) {
    for (const row of db.prepare(`select * from "${table}" order by 1`).raw().iterate()) {
      if (!restless.includes(table)) hash.update(table + JSON.stringify(row));
      if (unsearched.includes(table)) continue;
      for (const value of /** @type {unknown[]} */ (row))
        if (typeof value === 'string') value.match(pattern)?.forEach((match) => found.add(match));
    }
  }
  db.close();
  return { digest: hash.digest('hex'), found: [...found] };
}
