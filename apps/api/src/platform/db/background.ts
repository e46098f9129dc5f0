import { DummyDriver, type CompiledQuery, type DatabaseConnection, type QueryResult } from 'kysely';
import { WorkerThread } from '../worker';
import type read from './background.worker.js';
import { refuseInsideTransaction } from './outer-handle-guard';

/** Reads a SQLite file in another thread, where a slow query holds up no request. */
export class BackgroundDriver extends DummyDriver {
  readonly #file: string;
  readonly #thread = new WorkerThread<typeof read>(
    new URL('./background.worker.js', import.meta.url),
    // Starting it again would take longer than most of its reads.
    Infinity,
  );

  constructor(file: string) {
    super();
    this.#file = file;
  }

  override acquireConnection(): Promise<DatabaseConnection> {
    refuseInsideTransaction();
    return Promise.resolve({
      executeQuery: async <Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> => ({
        rows: (await this.#thread.run({ file: this.#file, sql, parameters })) as Row[],
      }),
      streamQuery() {
        throw new Error('Read in steps instead.');
      },
    });
  }

  override destroy(): Promise<void> {
    return this.#thread.end();
  }
}
