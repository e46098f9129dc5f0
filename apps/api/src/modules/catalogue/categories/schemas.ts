import { say } from '@pallu/messages';
import { INCOMPLETE_CATEGORY } from '@pallu/rules';
import { z } from 'zod';
import { gramsSchema, linkSchema } from '../../../platform/http';

const INCOMPLETE = { error: (): string => say(INCOMPLETE_CATEGORY) };

export const newCategorySchema = z.object({
  name: z.string(INCOMPLETE).trim().min(1, INCOMPLETE).max(100),
  image: z.string(INCOMPLETE).trim().min(1, INCOMPLETE).pipe(linkSchema),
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
