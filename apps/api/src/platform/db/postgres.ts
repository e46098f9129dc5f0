import {
  CompiledQuery,
  PostgresDialect,
  PostgresDriver,
  PostgresQueryCompiler,
  sql,
  type DatabaseConnection,
  type Dialect,
  type Kysely,
  type TransactionSettings,
} from 'kysely';
import pg from 'pg';
import { codeOf, DatabaseHeldError } from './failures';
import { storedName } from './names';
import { refuseInsideTransaction } from './outer-handle-guard';
import { preparing } from './prepared-statements';
import type { Tables } from './tables';

export function openPool(url: string, onError: (error: Error) => void): pg.Pool {
  // Paise, times and counts all fit a double exactly; pg would hand them over as strings.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);

  const pool = new pg.Pool({
    connectionString: url,
    types,
    max: 10,
    pipeline: true,
    connectionTimeoutMillis: 20_000,
    idle_in_transaction_session_timeout: 60_000,
    // Compiling a large query takes longer than running any of ours.
    // eslint-disable-next-line @typescript-eslint/no-misused-promises -- the pool does wait for it
    onConnect: (client) => client.query('set jit = off'),
  });
  // A dropped connection ends the process unless both the pool and each client have a listener.
  pool.on('error', onError);
  pool.on('connect', (client) => client.on('error', onError));
  return pool;
}

/** Every write shares this lock, and a restore takes it whole. It ends with its connection. */
const WRITE_LOCK = '0, 0';
const DIVISION_BY_ZERO = '22012';

/** Waits for the writes under way, and refuses others until this transaction ends. */
export async function holdPostgres(tx: Kysely<Tables>): Promise<void> {
  await sql`set local idle_in_transaction_session_timeout = 0`.execute(tx);
  await sql`select pg_advisory_xact_lock(${sql.raw(WRITE_LOCK)})`.execute(tx);
}

class GuardedDriver extends PostgresDriver {
  override acquireConnection(): Promise<DatabaseConnection> {
    refuseInsideTransaction();
    return super.acquireConnection();
  }

  /** A write that waited for a restore would keep its connection from the reads. */
  override async beginTransaction(
    connection: DatabaseConnection,
    settings: TransactionSettings,
  ): Promise<void> {
    if (settings.accessMode === 'read only') return super.beginTransaction(connection, settings);
    // In one round trip; a lock that cannot be had divides by zero.
    const begin = `begin; select 1 / pg_try_advisory_xact_lock_shared(${WRITE_LOCK})::int`;
    await connection.executeQuery(CompiledQuery.raw(begin)).catch(async (error: unknown) => {
      if (codeOf(error) !== DIVISION_BY_ZERO) throw error;
      await connection.executeQuery(CompiledQuery.raw('rollback'));
      throw new DatabaseHeldError();
    });
  }
}

class Compiler extends PostgresQueryCompiler {
  protected override sanitizeIdentifier(name: string): string {
    return storedName(name);
  }
}

export function postgresDialect(pool: pg.Pool): Dialect {
  const config = { pool: preparing(pool) };
  const standard = new PostgresDialect(config);
  return {
    createDriver: () => new GuardedDriver(config),
    createQueryCompiler: () => new Compiler(),
    createAdapter: () => standard.createAdapter(),
    createIntrospector: (db) => standard.createIntrospector(db),
  };
}
