import { z } from 'zod';
import { daySchema, idSchema, requiredText, rupeesSchema } from '../../../platform/http';

export const newPromotionSchema = z
  .object({
    name: requiredText(120),
    percent: z.number().min(0).max(95).multipleOf(0.01).default(0),
    quantity: z
      .number()
      .int()
      .min(1)
      .max(100)
      .default(1)
      .describe('Above 1, it applies only to a cart with at least this many of its pieces'),
    price: rupeesSchema
      .default(0)
      .describe('In place of `percent`: what `quantity` pieces cost together'),
    startsOn: daySchema.describe('From midnight in India'),
    endsOn: daySchema.describe('Through the whole of this day in India'),
    categoryIds: z.array(idSchema).max(200).default([]),
    productIds: z.array(idSchema).max(2000).default([]),
  })
  .meta({ id: 'NewSale' });
export type NewPromotion = z.output<typeof newPromotionSchema>;

export const promotionSchema = newPromotionSchema
  .extend({ _id: z.string(), state: z.enum(['scheduled', 'running', 'ended']) })
  .meta({ id: 'Sale' });
export type Promotion = z.output<typeof promotionSchema>;
