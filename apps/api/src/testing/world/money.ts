import { formatMoney, toPaise } from '@pallu/rules';

/** The world counts in paise. */
export const rupees = (paise: number) => formatMoney(Math.round(paise) / 100);

export const sum = <Item>(items: readonly Item[], valueOf: (item: Item) => number) =>
  items.reduce((all, item) => all + valueOf(item), 0);

/** A failure is told as a sentence, which ends the story. */
export function insist(holds: unknown, otherwise: string): asserts holds {
  if (!holds) throw new Error(otherwise);
}

/** `shown` is in rupees, as the shop gives it. */
export function insistOn(what: string, shown: number, truth: number): void {
  insist(
    toPaise(shown) === truth,
    `The shop says that ${what} ${rupees(toPaise(shown))}, but it is ${rupees(truth)}.`,
  );
}
