import Sqlite from 'better-sqlite3';

/**
 * @template Result
 * @param {string} file
 * @param {(db: Sqlite.Database) => Result} work
 * @returns {Result}
 */
function using(file, work) {
  const db = new Sqlite(file, { fileMustExist: true, timeout: 10_000 });
  try {
    return work(db);
  } finally {
    db.close();
  }
}

/**
 * @param {{ source: string, target: string }} files
 * @returns {string} What is wrong, if anything. SQLite's errors do not survive the way out of a thread.
 */
export default function snapshot({ source, target }) {
  try {
    using(source, (db) => db.prepare('vacuum into ?').run(target));
    return using(target, (db) => {
      const check = String(db.pragma('integrity_check', { simple: true }));
      if (check !== 'ok') return check;
      const orphans = db.prepare('pragma foreign_key_check').all().length;
      return orphans > 0 ? `${orphans} rows refer to nothing` : '';
    });
  } catch (error) {
    return /** @type {Error} */ (error).message;
  }
}
