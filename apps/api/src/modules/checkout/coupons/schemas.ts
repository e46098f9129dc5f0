import { t } from '@pallu/messages';
import { z } from 'zod';
import { daySchema, rupeesSchema, text } from '../../../platform/http';

const limitSchema = z.number().int().min(1).max(1_000_000).nullable().default(null);

export const newCouponSchema = z
  .object({
    code: text(40)
      .toUpperCase()
      .regex(/^[A-Z\d][A-Z\d_-]+$/, {
        error: () => t('A code has at least two letters or digits, and no spaces.'),
      }),
    kind: z.enum(['percent', 'amount']),
    value: rupeesSchema.describe('A percentage, or rupees'),
    minimum: rupeesSchema.default(0).describe('The least that the goods must cost'),
    freeShipping: z.boolean().default(false),
    startsOn: daySchema.nullable().default(null),
    endsOn: daySchema.nullable().default(null).describe('Through the whole of this day in India'),
    maxUses: limitSchema,
    maxUsesPerCustomer: limitSchema.describe('A customer is known by email or phone number'),
    active: z.boolean().default(true),
  })
  .meta({ id: 'NewCoupon' });
export type NewCoupon = z.output<typeof newCouponSchema>;

export const couponSchema = newCouponSchema
  .extend({ _id: z.string(), uses: z.number() })
  .meta({ id: 'Coupon' });
export type Coupon = z.output<typeof couponSchema>;
