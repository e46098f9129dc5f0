import { UNITS } from '@pallu/rules';
import { z } from 'zod';
import { idSchema } from '../../../platform/http';
import { addOnChoicesSchema, measurementsSchema } from '../../catalogue/add-ons';

export const cartItemSchema = z
  .object({
    id: idSchema.describe("The product's id"),
    quantity: z.number().positive().max(10_000).describe('Pieces, or metres'),
    variantId: idSchema.optional().describe('Needed when the product has several variants'),
    addOns: addOnChoicesSchema.optional(),
  })
  .meta({ id: 'CartItem' });
export type CartItem = z.output<typeof cartItemSchema>;

const cartLineSchema = z
  .object({
    lineId: z.string(),
    product: z
      .object({
        _id: z.string(),
        slug: z.string(),
        name: z.string(),
        image: z.string(),
        price: z.number(),
        stock: z.number(),
        stockCounted: z.boolean(),
        unit: z.enum(UNITS),
        minLength: z.number().optional(),
        lengthStep: z.number().optional(),
      })
      .describe('Price and stock are those of the chosen variant'),
    variantId: z.string(),
    variantTitle: z.string(),
    addOns: z.array(
      z.object({
        id: z.string(),
        name: z.string(),
        price: z.number(),
        measurements: measurementsSchema,
      }),
    ),
    quantity: z.number(),
  })
  .meta({ id: 'CartLine' });
export type CartLine = z.output<typeof cartLineSchema>;

export const cartReplySchema = z
  .object({ success: z.literal(true), cart: z.array(cartLineSchema) })
  .meta({ id: 'CartReply' });
