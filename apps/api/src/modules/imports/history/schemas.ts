import { z } from 'zod';
import { timeSchema } from '../../../platform/http';

const pastOrderDetailsSchema = z.object({
  number: z.string().describe('As the old shop gave it, such as "#1001"'),
  buyer: z.string(),
  currency: z.string(),
  total: z.number().describe('In its own currency, as every amount here'),
  refunded: z.number(),
  payment: z.string().describe("In the old shop's words, such as `paid` or `voided`"),
  fulfilment: z.string(),
  cancelled: z.boolean(),
  shippedTo: z.string(),
  lines: z.array(
    z.object({ name: z.string(), sku: z.string(), quantity: z.number(), price: z.number() }),
  ),
});
export type PastOrderDetails = z.output<typeof pastOrderDetailsSchema>;

export const pastOrderSchema = pastOrderDetailsSchema
  .extend({ _id: z.string(), customerId: z.string().nullable(), placedAt: timeSchema })
  .meta({ id: 'PastOrder' });
export type PastOrder = z.output<typeof pastOrderSchema>;

export const pastProfileSchema = z
  .object({
    address: z.object({
      line1: z.string(),
      line2: z.string(),
      city: z.string(),
      state: z.string(),
      pincode: z.string(),
      country: z.string(),
    }),
    company: z.string(),
    tags: z.array(z.string()),
    note: z.string(),
    accepts: z
      .object({ email: z.boolean(), sms: z.boolean(), whatsApp: z.boolean() })
      .describe('Marketing, as the old shop recorded it'),
  })
  .meta({ id: 'PastProfile' });
export type PastProfile = z.output<typeof pastProfileSchema>;
