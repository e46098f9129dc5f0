import type pg from 'pg';

/** Begins a transaction's statement whose answer nobody needs. */
export const UNAWAITED = '/* unawaited */ ';

export type Query = (text: string, values: unknown[]) => Promise<Pick<pg.QueryResult, 'rows'>>;

/**
 * Lets an unawaited statement share the next one's round trip. PostgreSQL still runs them in order,
 * and after a failure refuses the rest and turns a commit into a rollback, so the next one throws it.
 */
export function pipelined(client: pg.PoolClient, query: Query): Query {
  const { stream } = (client as unknown as pg.Client).connection;
  const ahead: Promise<unknown>[] = [];
  return async (text, values) => {
    if (text.startsWith(UNAWAITED)) {
      // One write to the socket, if the next statement follows at once.
      stream.cork();
      process.nextTick(() => stream.uncork());
      const sent = query(text, values);
      sent.catch(() => undefined);
      ahead.push(sent);
      return { rows: [] };
    }
    const [earlier, answer] = [ahead.splice(0), query(text, values)];
    if (earlier.length === 0 || text === 'rollback') return answer;
    for (const each of await Promise.allSettled([...earlier, answer]))
      if (each.status === 'rejected') throw each.reason;
    return answer;
  };
}
