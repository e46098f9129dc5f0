import { PostgresDialect, PostgresDriver, type DatabaseConnection, type Dialect } from 'kysely';
import pg from 'pg';
import { refuseInsideTransaction } from './outer-handle-guard';
import { preparing } from './prepared-statements';

export function openPool(url: string, onError: (error: Error) => void): pg.Pool {
  // Paise, times and counts all fit a double exactly; pg would hand them over as strings.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);

  const pool = new pg.Pool({
    connectionString: url,
    types,
    max: 10,
    connectionTimeoutMillis: 20_000,
    idle_in_transaction_session_timeout: 60_000,
  });
  // A dropped connection ends the process unless both the pool and each client have a listener.
  pool.on('error', onError);
  pool.on('connect', (client) => client.on('error', onError));
  return pool;
}

class GuardedDriver extends PostgresDriver {
  override acquireConnection(): Promise<DatabaseConnection> {
    refuseInsideTransaction();
    return super.acquireConnection();
  }
}

export function postgresDialect(pool: pg.Pool): Dialect {
  const config = { pool: preparing(pool) };
  const standard = new PostgresDialect(config);
  return {
    createDriver: () => new GuardedDriver(config),
    createQueryCompiler: () => standard.createQueryCompiler(),
    createAdapter: () => standard.createAdapter(),
    createIntrospector: (db) => standard.createIntrospector(db),
  };
}
