import { COLOURS } from '@pallu/rules';
import { z } from 'zod';
import { compareText, inParts } from '../../../platform/collections';
import type { Product } from '../products';
import { applyFilters, offerTest, type Filters } from './listing';
import { traitsOf } from './traits';

const MOST_VALUES = 40;
const AT_ONCE = 2500;
const SIZES = ['xxs', 'xs', 's', 'm', 'l', 'xl', 'xxl', '2xl', 'xxxl', '3xl', '4xl', '5xl', '6xl'];
const RAINBOW = COLOURS.map(({ name }): string => name);

const countsSchema = z.array(z.object({ value: z.string(), count: z.number() }));
type Counts = z.output<typeof countsSchema>;

export const facetsSchema = z.object({
  size: countsSchema,
  fabric: countsSchema,
  tag: countsSchema,
  colour: countsSchema,
  highestPrice: z.number().describe('Whatever prices were asked for'),
});

/** The commonest values. Given an `order`, its values come first, and the rest as numbers and words do. */
function commonestOf(counts: Map<string, number>, order?: string[]): Counts {
  const commonest = Array.from(counts, ([value, count]) => ({ value, count }))
    .sort((left, right) => right.count - left.count || compareText(left.value, right.value))
    .slice(0, MOST_VALUES);
  if (!order) return commonest;
  const place = (value: string): number =>
    order.includes(value) ? order.indexOf(value) : order.length;
  return commonest.sort(
    ({ value: left }, { value: right }) =>
      place(left) - place(right) ||
      parseFloat(left) - parseFloat(right) ||
      compareText(left, right),
  );
}

/** For each value, how many products choosing it would list, with the other filters as they are. */
export async function countFacets(
  products: readonly Product[],
  filters: Filters,
): Promise<z.output<typeof facetsSchema>> {
  const without = (...names: (keyof Filters)[]): Filters => ({
    ...filters,
    ...Object.fromEntries(names.map((name) => [name, undefined])),
  });
  const [inAnySize, inAnyColour] = [offerTest(without('size')), offerTest(without('colour'))];
  const valuesOf = {
    size: (product) =>
      traitsOf(product)
        .offers.filter(inAnySize)
        .map(({ size }) => size),
    fabric: (product) => [traitsOf(product).fabric],
    tag: ({ tags }) => tags,
    colour: (product) =>
      traitsOf(product)
        .offers.filter(inAnyColour)
        .flatMap(({ colours }) => colours),
  } satisfies Record<string, (product: Product) => (string | undefined)[]>;

  async function count(name: keyof typeof valuesOf, order?: string[]): Promise<Counts> {
    const counts = new Map<string, number>();
    for await (const some of inParts(products, AT_ONCE))
      for (const product of applyFilters(some, without(name)))
        for (const value of new Set(valuesOf[name](product)))
          if (value) counts.set(value, (counts.get(value) ?? 0) + 1);
    return commonestOf(counts, order);
  }

  return {
    size: await count('size', SIZES),
    fabric: await count('fabric'),
    tag: await count('tag'),
    colour: await count('colour', RAINBOW),
    highestPrice: applyFilters(products, without('minPrice', 'maxPrice')).reduce(
      (highest, { highestPrice }) => Math.max(highest, highestPrice),
      0,
    ),
  };
}
