import { INCOMPLETE_CATEGORY } from '@pallu/rules';
import { z } from 'zod';
import { gramsSchema, linkSchema } from '../../../platform/http';

export const newCategorySchema = z.object({
  name: z.string(INCOMPLETE_CATEGORY).trim().min(1, INCOMPLETE_CATEGORY).max(100),
  image: z.string(INCOMPLETE_CATEGORY).trim().min(1, INCOMPLETE_CATEGORY).pipe(linkSchema),
  weight: gramsSchema.nullable().optional(),
});

export const categorySchema = z
  .object({
    _id: z.string(),
    name: z.string(),
    slug: z.string().describe('Stays the same when the category is renamed'),
    image: z.string(),
    weight: z
      .number()
      .nullable()
      .describe('Grams, for its products that have no weight of their own'),
  })
  .meta({ id: 'Category' });
export type Category = z.output<typeof categorySchema>;
