import { toRupees } from '@pallu/rules';
import { amountsSchema, countsSchema, type Figures, type Tally } from './schemas';

const AMOUNTS = amountsSchema.keyof().options;
const ALL = [...AMOUNTS, ...countsSchema.keyof().options];

export function emptyTally(): Tally {
  return Object.fromEntries(ALL.map((name) => [name, 0])) as Tally;
}

export function addTo(tally: Tally, adds: Partial<Tally>): void {
  for (const name in adds) tally[name as keyof Tally] += adds[name as keyof Tally] ?? 0;
}

/** From paise to rupees, with the figures that follow from the others. */
export function presentFigures(tally: Tally): Figures {
  const { sales, returns, tax, cost, courier, gateway } = tally;
  return {
    ...tally,
    ...Object.fromEntries(AMOUNTS.map((name) => [name, toRupees(tally[name])])),
    netSales: toRupees(sales - returns),
    left: toRupees(sales - returns - tax - cost - courier - gateway),
  };
}

/** The entry for a key, made if it is the first. */
export function entryOf<Key, Value>(map: Map<Key, Value>, key: Key, make: () => Value): Value {
  const value = map.get(key) ?? make();
  map.set(key, value);
  return value;
}
