import { z } from 'zod';
import { daySchema, idSchema, requiredText } from '../../../platform/http';

export const newPromotionSchema = z
  .object({
    name: requiredText(120),
    percent: z.number().positive().max(95).multipleOf(0.01),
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
