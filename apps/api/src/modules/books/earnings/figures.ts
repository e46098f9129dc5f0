import { toRupees } from '@pallu/rules';
import { amountsSchema, countsSchema, figuresSchema, type Figures, type Tally } from './schemas';

export const TALLIED = [...amountsSchema.keyof().options, ...countsSchema.keyof().options];
const FIGURES = figuresSchema.keyof().options;

export function emptyTally(): Tally {
  return Object.fromEntries(TALLIED.map((name) => [name, 0])) as Tally;
}

export function addTo(tally: Tally, adds: Partial<Tally>): void {
  for (const name of TALLIED) tally[name] += adds[name] ?? 0;
}

/** One figure of a tally or of a part of one, in paise if it is an amount. */
export function figureOf(tally: Partial<Tally>, name: keyof Figures): number {
  const { sales = 0, returns = 0, tax = 0, cost = 0, courier = 0, gateway = 0 } = tally;
  if (name === 'netSales') return sales - returns;
  return name === 'left' ? sales - returns - tax - cost - courier - gateway : (tally[name] ?? 0);
}

export function presentFigure(name: keyof Figures, value: number): number {
  return name in countsSchema.shape ? value : toRupees(value);
}

export function presentFigures(tally: Tally): Figures {
  return Object.fromEntries(
    FIGURES.map((name) => [name, presentFigure(name, figureOf(tally, name))]),
  ) as Figures;
}

/** The entry for a key, made if it is the first. */
export function entryOf<Key, Value>(map: Map<Key, Value>, key: Key, make: () => Value): Value {
  const value = map.get(key) ?? make();
  map.set(key, value);
  return value;
}
