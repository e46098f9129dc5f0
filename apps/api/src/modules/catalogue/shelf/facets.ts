import { COLOURS } from '@pallu/rules';
import { z } from 'zod';
import { compareText } from '../../../platform/collections';
import type { Product } from '../products';
import { applyFilters, offersFor, type Filters } from './listing';
import { traitsOf } from './traits';

const MOST_VALUES = 40;
const SIZES = ['xxs', 'xs', 's', 'm', 'l', 'xl', 'xxl', '2xl', 'xxxl', '3xl', '4xl', '5xl', '6xl'];
const RAINBOW = COLOURS.map(({ name }): string => name);

const countsSchema = z.array(z.object({ value: z.string(), count: z.number() }));
type Counts = z.output<typeof countsSchema>;

export const facetsSchema = z
  .object({
    size: countsSchema,
    fabric: countsSchema,
    tag: countsSchema,
    colour: countsSchema,
    highestPrice: z.number().describe('Whatever prices were asked for'),
  })
  .meta({ id: 'Facets' });

/** The commonest values. Given an `order`, its values come first, and the rest as numbers and words do. */
function tally(
  products: readonly Product[],
  valuesOf: (product: Product) => (string | undefined)[],
  order?: string[],
): Counts {
  const counts = new Map<string, number>();
  for (const product of products)
    for (const value of new Set(valuesOf(product)))
      if (value) counts.set(value, (counts.get(value) ?? 0) + 1);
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
export function countFacets(
  products: readonly Product[],
  filters: Filters,
): z.output<typeof facetsSchema> {
  const anySize = { ...filters, size: undefined };
  const anyColour = { ...filters, colour: undefined };
  const anyPrice = { ...filters, minPrice: undefined, maxPrice: undefined };
  return {
    size: tally(
      applyFilters(products, anySize),
      (product) => offersFor(product, anySize).map(({ size }) => size),
      SIZES,
    ),
    fabric: tally(applyFilters(products, { ...filters, fabric: undefined }), (product) => [
      traitsOf(product).fabric,
    ]),
    tag: tally(applyFilters(products, { ...filters, tag: undefined }), ({ tags }) => tags),
    colour: tally(
      applyFilters(products, anyColour),
      (product) => offersFor(product, anyColour).flatMap(({ colours }) => colours),
      RAINBOW,
    ),
    highestPrice: applyFilters(products, anyPrice).reduce(
      (highest, { highestPrice }) => Math.max(highest, highestPrice),
      0,
    ),
  };
}
