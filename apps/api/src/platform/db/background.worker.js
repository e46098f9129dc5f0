import Sqlite from 'better-sqlite3';

/** @type {Sqlite.Database | undefined} */
let connection;

/**
 * @param {{ file: string, sql: string, parameters: readonly unknown[] }} query
 * @returns {unknown[]}
 */
export default function read({ file, sql, parameters }) {
  connection ??= new Sqlite(file, { readonly: true, timeout: 10_000 }).function(
    'lower',
    { deterministic: true },
    (text) => (text === null ? null : String(text).toLowerCase()),
  );
  return connection.prepare(sql).all(parameters);
}
