import { MINUTE } from '@pallu/rules';
import Sqlite from 'better-sqlite3';
import { runInWorker } from '../worker';
import type { Counter } from './changes';
import { codeOf } from './failures';
import type snapshot from './snapshot.worker.js';
import type survey from './survey.worker.js';

const DAMAGE = /^SQLITE_(CORRUPT|NOTADB)/;

const SNAPSHOT = new URL('./snapshot.worker.js', import.meta.url);
const SURVEY = new URL('./survey.worker.js', import.meta.url);

/** Copies one moment of a SQLite file and checks the copy, off the thread that answers requests. */
export async function snapshotSqlite(source: string, target: string): Promise<void> {
  const problem = await runInWorker<typeof snapshot>(SNAPSHOT, { source, target }, 30 * MINUTE);
  if (problem) throw new Error(problem);
}

/** Reads every value of a file, off that thread too: a digest of all but the `restless` tables, and what matches `pattern`. */
export function surveySqlite(
  request: Parameters<typeof survey>[0],
): Promise<ReturnType<typeof survey>> {
  return runInWorker<typeof survey>(SURVEY, request, 30 * MINUTE);
}

/** Whether another process has the file open. */
export function isSqliteInUse(file: string): boolean {
  const db = new Sqlite(file, { fileMustExist: true, timeout: 0 });
  try {
    db.exec('pragma locking_mode = exclusive; begin exclusive; commit');
    return false;
  } catch (error) {
    if (codeOf(error).startsWith('SQLITE_BUSY')) return true;
    if (DAMAGE.test(codeOf(error))) return false;
    throw error;
  } finally {
    db.close();
  }
}

export function isSqliteDamaged(file: string): boolean {
  const db = new Sqlite(file, { fileMustExist: true });
  try {
    return db.pragma('quick_check', { simple: true }) !== 'ok';
  } catch (error) {
    if (DAMAGE.test(codeOf(error))) return true;
    throw error;
  } finally {
    db.close();
  }
}

/** The counters of a damaged file, if that much of it can be read. */
export function salvageCounters(file: string): Counter[] | undefined {
  const db = new Sqlite(file, { fileMustExist: true });
  try {
    return db.prepare<[], Counter>('select name, value from counters').all();
  } catch (error) {
    if (DAMAGE.test(codeOf(error))) return undefined;
    throw error;
  } finally {
    db.close();
  }
}
