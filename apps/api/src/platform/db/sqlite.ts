import Sqlite from 'better-sqlite3';
import {
  SqliteDialect,
  SqliteDriver,
  SqliteQueryCompiler,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type SqliteDatabase,
} from 'kysely';
import { BackgroundDriver } from './background';
import { codeOf, DatabaseHeldError } from './failures';
import { storedName } from './names';
import { refuseInsideTransaction } from './outer-handle-guard';

/** Set on every open, because a reopened WAL database falls back to `synchronous = NORMAL`. */
const PRAGMAS = {
  busy_timeout: 10_000,
  journal_mode: 'wal',
  synchronous: 2,
  foreign_keys: 1,
  // What a savepoint would put back stays in memory, and not in a file.
  temp_store: 2,
};

const MAX_CACHED_STATEMENTS = 500;

function connect(file: string): Sqlite.Database {
  const connection = new Sqlite(file);
  for (const [name, wanted] of Object.entries(PRAGMAS)) {
    connection.pragma(`${name} = ${wanted}`);
    const actual = connection.pragma(name, { simple: true });
    if (actual !== wanted) {
      connection.close();
      throw new Error(`SQLite kept ${name} at ${String(actual)}, which is unsafe for ${file}.`);
    }
  }
  // SQLite's own lower() knows only ASCII; PostgreSQL's knows every script.
  connection.function('lower', { deterministic: true }, (text: string | null) =>
    text === null ? null : text.toLowerCase(),
  );

  return connection;
}

function cachingStatements(connection: Sqlite.Database): SqliteDatabase {
  const statements = new Map<string, Sqlite.Statement>();
  return {
    close: () => connection.close(),
    prepare(sql) {
      if (statements.size >= MAX_CACHED_STATEMENTS) statements.clear();
      const statement = statements.get(sql) ?? connection.prepare(sql);
      statements.set(sql, statement);
      return statement;
    },
  };
}

class ImmediateDriver extends SqliteDriver {
  readonly #connection: Sqlite.Database;

  constructor(connection: Sqlite.Database) {
    super({ database: cachingStatements(connection) });
    this.#connection = connection;
  }

  override acquireConnection(): Promise<DatabaseConnection> {
    refuseInsideTransaction();
    return super.acquireConnection();
  }

  /**
   * A plain BEGIN fails at its first write if another process wrote meanwhile, so this one takes
   * the lock at once. `transact` does the waiting, since SQLite's own would stop the whole process.
   */
  override beginTransaction(): Promise<void> {
    try {
      this.#connection.exec('pragma busy_timeout = 0; begin immediate');
      return Promise.resolve();
    } catch (error) {
      throw codeOf(error).startsWith('SQLITE_BUSY') ? new DatabaseHeldError() : error;
    } finally {
      this.#connection.exec(`pragma busy_timeout = ${PRAGMAS.busy_timeout}`);
    }
  }

  /** On a full disk SQLite has rolled back already, and saying so would hide the real error. */
  override async rollbackTransaction(connection: DatabaseConnection): Promise<void> {
    await super.rollbackTransaction(connection).catch((error: unknown) => {
      if (!String(error).includes('no transaction is active')) throw error;
    });
  }
}

class Compiler extends SqliteQueryCompiler {
  protected override sanitizeIdentifier(name: string): string {
    return storedName(name);
  }

  /** Leaves out FOR UPDATE: a SQLite transaction already holds the whole database. */
  protected override visitSelectModifier(): void {
    return;
  }
}

/** The one that reads and writes, and the one for reading background. */
export function sqliteDialects(file: string): [Dialect, Dialect] {
  const connection = connect(file);
  const standard = new SqliteDialect({ database: connection });
  const dialectOf = (driver: Driver): Dialect => ({
    createDriver: () => driver,
    createQueryCompiler: () => new Compiler(),
    createAdapter: () => standard.createAdapter(),
    createIntrospector: (db) => standard.createIntrospector(db),
  });
  return [dialectOf(new ImmediateDriver(connection)), dialectOf(new BackgroundDriver(file))];
}
