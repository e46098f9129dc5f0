import { AsyncLocalStorage } from 'node:async_hooks';

const scope = new AsyncLocalStorage<{ open: boolean }>();
let openTransactions = 0;

/** Runs a transaction's work, during which no other connection may be asked for. */
export async function guardTransaction<Result>(work: () => Promise<Result>): Promise<Result> {
  const state = { open: true };
  openTransactions++;
  try {
    return await scope.run(state, work);
  } finally {
    state.open = false;
    // While it is on, it slows every promise in the process.
    if (--openTransactions === 0) scope.disable();
  }
}

/** Waiting for a second connection would hang SQLite, and PostgreSQL once its pool is busy. */
export function refuseInsideTransaction(): void {
  if (scope.getStore()?.open) {
    throw new Error('The database was used inside a transaction; use the transaction instead.');
  }
}
