// The PostgreSQL driver gives these no code of their own.
const CONNECTION_LOST =
  /^(Connection terminated|Client has encountered a connection error|timeout exceeded when trying to connect)/;

export function codeOf(error: unknown): string {
  if (!(error instanceof Error)) return '';
  if ('code' in error) return String(error.code);
  return CONNECTION_LOST.test(error.message) ? 'ECONNRESET' : '';
}

/** Another process holds the whole database, as a restore does. Nothing was written. */
export class DatabaseHeldError extends Error {
  readonly code = 'DATABASE_HELD';

  constructor() {
    super('The database is held by another process, such as a restore.');
  }
}

/** A prepared statement's table has changed its columns. */
export function isStalePlan(error: unknown): boolean {
  return codeOf(error) === '0A000';
}

/** PostgreSQL gave this transaction up to let another through; running it again is safe. */
export function isDeadlock(error: unknown): boolean {
  return ['40P01', '40001'].includes(codeOf(error));
}
