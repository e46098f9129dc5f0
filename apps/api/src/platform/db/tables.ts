import type { FeedEventType } from '@pallu/rules';

/** A boolean as both databases store it. SQLite cannot bind `true` or `false`. */
export type Flag = 0 | 1;

/** A value kept as JSON text, which remembers its type for `fromJson`. */
export type Json<Value> = string & { readonly parsed: Value };

/**
 * Every table, by its camelCase name. Each module adds its own in its `tables.ts`.
 * Times are epoch milliseconds, money is paise, and quantities are pieces or centimetres.
 */
export interface Tables {
  migrations: { name: string; appliedAt: number };
  counters: { name: string; value: number };
  changes: { topic: string; subject: string; revision: number };
  feedEvents: { sequence: number; type: FeedEventType; data: Json<FeedData>; createdAt: number };
}

/** Ids and states, and never anything that names a person. */
export type FeedData = Record<string, string | number | null>;

export function toFlag(value: boolean): Flag {
  return value ? 1 : 0;
}

export function toJson<Value>(value: Value): Json<Value> {
  return JSON.stringify(value) as Json<Value>;
}

export function fromJson<Value>(text: Json<Value>): Value {
  return JSON.parse(text) as Value;
}
