import { COLOURS, swatchOf } from '@pallu/rules';
import { z } from 'zod';
import type { Shop } from '../../context';
import { compareText, groupBy } from '../../platform/collections';
import { operation, text, type Api } from '../../platform/http';

const colourSchema = z
  .object({
    name: z.string(),
    swatch: z
      .string()
      .nullable()
      .describe("As #rrggbb; null for a colour in the seller's own words"),
    count: z.number().describe('How many live products have it'),
  })
  .meta({ id: 'Colour' });

function placeOf(name: string): number {
  const place = COLOURS.findIndex((colour) => colour.name === name);
  return place < 0 ? COLOURS.length : place;
}

export function colourRoutes(app: Api, { shelf }: Shop): void {
  app.get(
    '/api/products/colours',
    operation(
      'public',
      'listColours',
      'The colours of live products, in the order of the rainbow',
      {
        querystring: z.object({ category: text(100).optional() }),
        response: { 200: z.array(colourSchema) },
      },
    ),
    async ({ query: { category } }) => {
      await shelf.refresh();
      const categoryName = category && shelf.categoryName(category);
      if (category && !categoryName) return [];
      const names = shelf.list('live', 'newest', categoryName).flatMap(({ colours }) => colours);
      return [...groupBy(names, (name) => name)]
        .map(([name, { length }]) => ({ name, swatch: swatchOf(name) ?? null, count: length }))
        .sort(
          (left, right) =>
            placeOf(left.name) - placeOf(right.name) || compareText(left.name, right.name),
        );
    },
  );
}
