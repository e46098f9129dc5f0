import type { CompiledQuery, DialectAdapter, Kysely } from 'kysely';
import { LRUCache } from 'lru-cache';
import type { Tx } from './database';
import { UNAWAITED } from './pipeline';
import type { Tables } from './tables';

const MAX_SHAPES = 200;
/** A bulk write is seldom of the same size twice. */
const MAX_VALUES = 300;
/** No text from outside holds a NUL. */
const STAND_IN = '\0';

type Build<Input, Row> = (
  db: Kysely<Tables>,
  input: Input,
) => {
  compile(db: Kysely<Tables>): CompiledQuery<Row>;
};

/** The input's fields and lengths, as a text. Its values are added to `values`. */
function shapeOf(input: unknown, values: unknown[]): string {
  if (input === undefined) return '-';
  if (typeof input !== 'object' || input === null) {
    values.push(input);
    return '?';
  }
  let shape = '';
  for (const [name, inner] of Object.entries(input)) shape += name + shapeOf(inner, values);
  return `(${shape})`;
}

/** The same shape, with a numbered stand-in for each value, in the same order. */
function standInsFor(input: unknown, count = { next: 0 }): unknown {
  if (input === undefined) return undefined;
  if (typeof input !== 'object' || input === null) return `${STAND_IN}${count.next++}`;
  if (Array.isArray(input)) return input.map((inner) => standInsFor(inner, count));
  return Object.fromEntries(
    Object.entries(input).map(([name, inner]) => [name, standInsFor(inner, count)]),
  );
}

function fill(parameters: readonly unknown[], values: unknown[]): unknown[] {
  return parameters.map((each) => {
    if (Array.isArray(each)) return fill(each, values);
    const isStandIn = typeof each === 'string' && each.startsWith(STAND_IN);
    return isStandIn ? values[Number(each.slice(1))] : each;
  });
}

/**
 * A query that is built once for each shape of its input: the fields that are given, and the length
 * of each list. `build` gets stand-ins for the values, so it may pass them on but never look at them.
 */
export function compiledOnce<Row, Input = void>(
  build: Build<Input, Row>,
): (db: Kysely<Tables>, input: Input) => Promise<Row[]> {
  const byDatabase = new WeakMap<DialectAdapter, LRUCache<string, CompiledQuery<Row>>>();

  function compile(db: Kysely<Tables>, input: Input): CompiledQuery<Row> {
    const values: unknown[] = [];
    const shape = shapeOf(input, values);
    if (values.length > MAX_VALUES) return build(db, input).compile(db);
    const { adapter } = db.getExecutor();
    const shapes = byDatabase.get(adapter) ?? new LRUCache({ max: MAX_SHAPES });
    let query = shapes.get(shape);
    if (!query) {
      query = build(db, standInsFor(input) as Input).compile(db);
      byDatabase.set(adapter, shapes.set(shape, query));
    }
    return { ...query, parameters: fill(query.parameters, values) };
  }

  return async (db, input) => (await db.executeQuery(compile(db, input))).rows;
}

/**
 * As `compiledOnce`, for a write whose answer nobody needs. PostgreSQL gets it along with the
 * transaction's next statement, and that one throws if this has failed.
 */
export function writeAhead<Input>(
  build: Build<Input, unknown>,
): (tx: Tx, input: Input) => Promise<unknown> {
  return compiledOnce((db, input: Input) => ({
    compile() {
      const query = build(db, input).compile(db);
      return { ...query, sql: UNAWAITED + query.sql };
    },
  }));
}
